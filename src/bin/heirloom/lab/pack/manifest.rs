//! What a pack's `Cargo.toml` says about building its exercises.

use anyhow::{Context, Result};
use cargo_metadata::semver::Version;
use toml::{Table, Value};

use super::Source;

/// The keys of `[package]` that Cargo puts in a variable as they are.
const COPIED_KEYS: [&str; 8] = [
    "name",
    "description",
    "homepage",
    "repository",
    "license",
    "license-file",
    "readme",
    "rust-version",
];

pub struct Manifest {
    /// Without the list of programs.
    pub table: Table,
    pub edition: String,
}

impl Manifest {
    pub fn read(source: &Source) -> Result<Self> {
        let mut table: Table = source.toml("Cargo.toml")?;
        table.remove("bin");
        let package = table
            .get("package")
            .context("Cargo.toml has no [package]")?;
        let edition = package.get("edition").map_or(Some("2015"), Value::as_str);
        let edition = edition
            .context("Cargo.toml must name its edition, as in `edition = \"2024\"`")?
            .to_owned();
        Ok(Self { table, edition })
    }

    /// Those for tests too, each under the name that the manifest gives it.
    pub fn dependencies(&self) -> Table {
        let tables = ["dev-dependencies", "dependencies"].map(|key| self.table.get(key));
        let tables = tables.into_iter().flatten().filter_map(Value::as_table);
        tables.flat_map(Table::clone).collect()
    }

    /// The name and the level of each of rustc's lints that it sets, the lowest priority first.
    pub fn lints(&self) -> Vec<(&str, &str)> {
        let tools = self.table.get("lints");
        let table = tools.and_then(|tools| tools.get("rust")?.as_table());
        let mut lints: Vec<_> = table.into_iter().flatten().collect();
        let priority = |lint: &Value| lint.get("priority")?.as_integer();
        lints.sort_by_key(|(_, lint)| priority(lint).unwrap_or(0));
        let levels = lints.into_iter().filter_map(|(name, lint)| {
            Some((name.as_str(), lint.get("level").unwrap_or(lint).as_str()?))
        });
        levels.collect()
    }

    /// The `CARGO_PKG_…` variables that Cargo would set.
    pub fn variables(&self) -> Vec<(String, String)> {
        let package = &self.table["package"];
        let text = |key: &str| package.get(key).and_then(Value::as_str).unwrap_or_default();
        let version = text("version").parse().unwrap_or(Version::new(0, 0, 0));
        let authors = package.get("authors").and_then(Value::as_array);
        let authors: Vec<_> = authors
            .into_iter()
            .flatten()
            .filter_map(Value::as_str)
            .collect();
        let computed = [
            ("authors", authors.join(":")),
            ("version", version.to_string()),
            ("version-major", version.major.to_string()),
            ("version-minor", version.minor.to_string()),
            ("version-patch", version.patch.to_string()),
            ("version-pre", version.pre.to_string()),
        ];
        let copied = COPIED_KEYS.map(|key| (key, text(key).to_owned()));
        let name = |key: &str| format!("CARGO_PKG_{}", key.to_uppercase().replace('-', "_"));
        let pairs = computed.into_iter().chain(copied);
        pairs.map(|(key, value)| (name(key), value)).collect()
    }
}
