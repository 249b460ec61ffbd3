//! Writes the tables as text.

use std::io::{self, Write};

use super::hierarchy::Hierarchy;

pub fn write(hierarchy: &Hierarchy, out: &mut dyn Write) -> io::Result<()> {
    for table in &hierarchy.traits {
        writeln!(out, "trait {}", table.name)?;
    }
    Ok(())
}
