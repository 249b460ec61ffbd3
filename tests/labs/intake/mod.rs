//! What teachers receive: folders, archives and the downloads of course sites.

mod archives;
mod copies;
mod folders;
mod generated;
mod packs;
mod sites;
mod slips;

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;

use zip::write::SimpleFileOptions;

use crate::run::*;

const MARKER: &[u8] = b"pack_version = 1";
const STATS: &str = "exercises/1_state/stats.rs";

type Files<'a> = [(&'a str, &'a [u8])];

/// A folder in which a teacher works.
struct Desk(tempfile::TempDir);

impl Desk {
    /// A name that ends in `/` makes a folder.
    fn with(files: &Files) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        for (name, bytes) in files {
            desk.write(name, bytes);
        }
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        let (folder, file) = name.rsplit_once('/').unwrap_or(("", name));
        fs::create_dir_all(self.path(folder)).unwrap();
        if !file.is_empty() {
            fs::write(self.path(name), bytes).unwrap();
        }
    }

    /// Makes folders that have a marker and no answers.
    fn labs(self, folders: &[&str]) -> Self {
        for folder in folders {
            self.write(&format!("{folder}/heirloom-lab.toml"), MARKER);
        }
        self
    }

    fn run(&self, line: &str) -> Run {
        finish(command().args(line.split(' ')).current_dir(self.0.path()))
    }

    /// Grades one exercise, `stats`.
    fn grade(&self, arguments: &str) -> Run {
        self.run(&format!("lab grade --json --only stats {arguments}"))
    }
}

/// An answer whose mark shows that it was the one graded.
fn tagged(tag: &str) -> Vec<u8> {
    format!("compile_error!(\"<{tag}>\");").into_bytes()
}

/// Each row as `name: what`, which is an answer's tag, a status, or `error`.
fn rows(run: &Run) -> Vec<String> {
    let row = |marks: &serde_json::Value| {
        let mark = &marks["exercises"][0];
        let cause = mark["cause"].as_str().unwrap_or_default();
        let tag = cause.split(['<', '>']).nth(1);
        let what = tag.or(mark["status"].as_str()).unwrap_or("error");
        format!("{}: {what}", marks["submission"].as_str().unwrap())
    };
    run.json().iter().map(row).collect()
}

fn zip(files: &Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, bytes) in files {
        zip.start_file(*name, stored).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn tar_gz(files: &Files) -> Vec<u8> {
    let mut tar = tar::Builder::new(flate2::write::GzEncoder::new(
        Vec::new(),
        Default::default(),
    ));
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, name, *bytes).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}
