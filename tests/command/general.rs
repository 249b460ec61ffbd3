use std::process::{Command, Stdio};

use crate::run::*;

#[test]
fn no_arguments_is_the_whole_tour() {
    let tour = heirloom("");
    for page in ["rpg", "plane", "chess", "roulette"] {
        let alone = heirloom(&format!("tour {page}")).out;
        let (page, _) = alone.split_once("Next:").unwrap();
        tour.prints(page);
        assert!(page.lines().count() <= 36, "{page}");
        assert!(
            page.lines().all(|line| line.chars().count() <= 80),
            "{page}"
        );
    }
    tour.prints("value  (SecondWins, 2, 2)")
        .prints("value  (Total(18), ByCategory { first: 6, second: 11 })")
        .prints("value  \"Rei Negre\"")
        .prints("value  (SpinThenFire, SpinThenFire)");
}

#[test]
fn the_readmes_sample_is_real() {
    let readme = include_str!("../../README.md").replace('\r', "");
    let (_, rest) = readme.split_once("```sh\ncargo run -- ").unwrap();
    let (line, rest) = rest.split_once("\n```\n\n```console\n").unwrap();
    let (sample, _) = rest.split_once("```").unwrap();
    let run = heirloom(line);
    // The first part is the compiler's wording, which may change.
    for part in sample.split("  ...\n").skip(1) {
        assert!(run.out.contains(part), "{part}\n{run:#?}");
    }
}

#[test]
fn bad_usage_exits_with_two() {
    heirloom("poker").complains(2, "poker");
    heirloom("tour poker").complains(2, "roulette");
    heirloom("plane").complains(2, "--rows");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    for line in [
        "plane --rows 1 --kind iter --book 0A=a\x1b[2Jb --book 0A=c\x1b[2Jd",
        "plane --rows 1\x1b[2J",
        "rpg combat --stat s\x1b[2J a\x1b[2J:1 b:1",
        "chess --file no\x1b[2Jfile",
        "tour \x1b[2J",
        "chess --x\x1b[2J",
    ] {
        let run = finish(
            command()
                .args(line.split(' '))
                .env("CLICOLOR_FORCE", "1")
                .env_remove("NO_COLOR"),
        );
        let all = run.out + &run.err;
        assert!(
            all.contains("\\u{1b}[2J") && !all.contains("\x1b[2J"),
            "{all:?}"
        );
    }
}

#[test]
fn colour_is_off_in_a_pipe_and_under_no_color() {
    assert!(!heirloom("").out.contains('\x1b'));
    let forced = |no_color| {
        finish(
            command()
                .env("CLICOLOR_FORCE", "1")
                .env("NO_COLOR", no_color),
        )
        .out
    };
    assert!(forced("").contains('\x1b'));
    assert!(!forced("1").contains('\x1b'));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for line in [
        "tour",
        "chess --json",
        "roulette",
        "plane --rows 9",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(PROGRAM);
        let output = command
            .args(line.split(' '))
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!(
            (output.status.code(), &output.stderr[..]),
            (Some(0), &b""[..]),
            "{line}"
        );
    }
}
