//! Draws the class diagram.

use super::hierarchy::Hierarchy;

pub fn svg(_hierarchy: &Hierarchy) -> String {
    String::new()
}
