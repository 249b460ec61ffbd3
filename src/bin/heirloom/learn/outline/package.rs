//! Finds the local crates of a package or a workspace. It reads `Cargo.toml` and does not ask cargo,
//! which could download a toolchain.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use toml::{Table, Value};

pub struct Crate {
    pub name: String,
    pub root: PathBuf,
    /// The local libraries that it can name, each with its place in [`Crates::all`].
    pub dependencies: Vec<(String, usize)>,
}

#[derive(Default)]
pub struct Crates {
    pub all: Vec<Crate>,
}

struct Manifest {
    folder: PathBuf,
    table: Table,
}

impl Crates {
    pub fn of_file(root: &Path) -> Self {
        let mut crates = Self::default();
        crates.add_file(root);
        crates
    }

    /// Adds a crate that depends on no other, unless it is here already, and returns its place.
    pub fn add_file(&mut self, root: &Path) -> usize {
        let root = fs::canonicalize(root).unwrap_or(root.to_owned());
        self.position(&root).unwrap_or_else(|| {
            let name = root.file_stem().unwrap_or_default();
            self.all.push(Crate {
                name: name.to_string_lossy().into_owned(),
                root,
                dependencies: Vec::new(),
            });
            self.all.len() - 1
        })
    }

    /// Adds one target of the package in `folder`, and the local libraries that it can use.
    pub fn add_target(&mut self, folder: &Path, root: &Path) -> Result<usize> {
        self.add_crate(&Manifest::read(folder)?, root)
    }

    /// Adds the library and the programs of the package in `folder`, and of its workspace's members.
    pub fn add_package(&mut self, folder: &Path) -> Result<()> {
        let top = Manifest::read(folder)?;
        let members = top.members().into_iter();
        let members: Vec<Manifest> = members
            .map(|folder| Manifest::read(&folder))
            .collect::<Result<_>>()?;
        for manifest in [&top].into_iter().chain(&members) {
            for root in manifest.library().into_iter().chain(manifest.programs()) {
                self.add_crate(manifest, &root)?;
            }
        }
        Ok(())
    }

    pub fn position(&self, root: &Path) -> Option<usize> {
        let root = fs::canonicalize(root).unwrap_or(root.to_owned());
        self.all.iter().position(|known| known.root == root)
    }

    fn add_crate(&mut self, manifest: &Manifest, root: &Path) -> Result<usize> {
        if let Some(known) = self.position(root) {
            return Ok(known);
        }
        let added = self.add_file(root);
        let mut dependencies = Vec::new();
        if let Some(library) = manifest.library() {
            let library = self.add_crate(manifest, &library)?;
            self.all[library].name = manifest.library_name();
            dependencies.push((manifest.library_name(), library));
        }
        for (new_name, folder) in manifest.local_dependencies() {
            let other = Manifest::read(&folder)?;
            if let Some(library) = other.library() {
                let name = new_name.unwrap_or(other.library_name());
                dependencies.push((name, self.add_crate(&other, &library)?));
            }
        }
        self.all[added].dependencies = dependencies;
        Ok(added)
    }
}

impl Manifest {
    fn read(folder: &Path) -> Result<Self> {
        let file = folder.join("Cargo.toml");
        let unreadable = || format!("cannot read {}", file.display());
        let text = fs::read_to_string(&file).with_context(unreadable)?;
        let table = text.parse().or_else(|error: toml::de::Error| {
            let before = error.span().and_then(|span| text.get(..span.start));
            let line = before.unwrap_or_default().split('\n').count();
            anyhow::bail!("{}:{line} is not TOML: {}", file.display(), error.message())
        })?;
        let folder = fs::canonicalize(folder).with_context(unreadable)?;
        Ok(Self { folder, table })
    }

    fn get(&self, table: &str, key: &str) -> Option<&Value> {
        self.table.get(table)?.get(key)
    }

    fn text(&self, table: &str, key: &str) -> Option<&str> {
        self.get(table, key)?.as_str()
    }

    fn library(&self) -> Option<PathBuf> {
        self.table.get("package")?;
        let root = self.text("lib", "path").unwrap_or("src/lib.rs");
        Some(self.folder.join(root)).filter(|root| root.is_file())
    }

    fn library_name(&self) -> String {
        let name = self.text("lib", "name").or(self.text("package", "name"));
        name.unwrap_or_default().replace('-', "_")
    }

    fn programs(&self) -> Vec<PathBuf> {
        let listed = self.table.get("bin").and_then(Value::as_array);
        let listed: Vec<&Value> = listed.into_iter().flatten().collect();
        let mut patterns = Vec::new();
        if self.table.contains_key("package") {
            patterns = vec!["src/main.rs", "src/bin/*.rs", "src/bin/*/main.rs"];
        }
        let found = patterns.iter().flat_map(|pattern| self.matching(pattern));
        let paths = listed.iter().filter_map(|bin| bin.get("path")?.as_str());
        let finds_them = self.get("package", "autobins") != Some(&Value::Boolean(false))
            || listed.iter().any(|bin| bin.get("path").is_none());
        let found = found.filter(|_| finds_them);
        found
            .chain(paths.map(|path| self.folder.join(path)))
            .collect()
    }

    fn members(&self) -> Vec<PathBuf> {
        let folders = |key: &str| -> Vec<PathBuf> {
            let patterns = self.get("workspace", key).and_then(Value::as_array);
            let patterns = patterns.into_iter().flatten().filter_map(Value::as_str);
            patterns
                .flat_map(|pattern| self.matching(pattern))
                .collect()
        };
        let (mut members, excluded) = (folders("members"), folders("exclude"));
        members.retain(|folder| folder.join("Cargo.toml").is_file() && !excluded.contains(folder));
        members
    }

    fn matching(&self, pattern: &str) -> Vec<PathBuf> {
        let folder = glob::Pattern::escape(&self.folder.to_string_lossy());
        let paths = glob::glob(&Path::new(&folder).join(pattern).to_string_lossy());
        paths.into_iter().flatten().flatten().collect()
    }

    /// The folder of each dependency that has a `path`, and its new name if it is renamed.
    fn local_dependencies(&self) -> Vec<(Option<String>, PathBuf)> {
        let tables = ["dependencies", "dev-dependencies"].into_iter();
        let tables = tables.filter_map(|name| self.table.get(name)?.as_table());
        let locate = |(name, entry): (&String, &Value)| {
            let (folder, entry) = match entry.get("workspace") {
                Some(_) => self.workspace_dependency(name)?,
                None => (self.folder.clone(), entry.clone()),
            };
            let folder = folder.join(entry.get("path")?.as_str()?);
            let new_name = entry.get("package").map(|_| name.replace('-', "_"));
            let is_there = folder.join("Cargo.toml").is_file();
            is_there.then_some((new_name, folder))
        };
        tables.flatten().filter_map(locate).collect()
    }

    fn workspace_dependency(&self, name: &str) -> Option<(PathBuf, Value)> {
        let mut above = self.folder.ancestors().flat_map(Self::read);
        let top = above.find(|manifest| manifest.table.contains_key("workspace"))?;
        let entry = top.get("workspace", "dependencies")?.get(name)?.clone();
        Some((top.folder, entry))
    }
}
