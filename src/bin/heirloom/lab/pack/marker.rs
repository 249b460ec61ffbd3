//! The file in a student's folder that says which pack the folder came from.

use std::fmt::{self, Display};

use anyhow::{Result, anyhow};
use serde::{Deserialize, Serialize};

pub const MARKER: &str = "heirloom-lab.toml";

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum PackName {
    #[serde(rename = "pack_version")]
    BuiltIn(u32),
    /// A teacher's pack, by the name of its folder.
    #[serde(rename = "pack")]
    Own(String),
}

impl Display for PackName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BuiltIn(version) => write!(f, "v{version}"),
            Self::Own(name) => f.write_str(name),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Marker {
    #[serde(flatten)]
    pub pack: PackName,
    /// The `--only` that the folder was made with. A student can edit it, so it decides no mark.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub only: Vec<String>,
}

impl Marker {
    pub fn parse(text: &str) -> Result<Self> {
        toml::from_str(text)
            .map_err(|_| anyhow!("{MARKER} should hold a line such as `pack_version = 1`"))
    }

    pub fn text(&self) -> Result<String> {
        let keys = toml::to_string(self)?;
        Ok(format!("# `heirloom lab grade` needs this file.\n{keys}"))
    }
}
