//! The hierarchy as a class diagram, in four stages: what the boxes say and which arrows join
//! them (`graph`), where the boxes stand (`rows`), where the arrows run (`routes`), and the SVG
//! (`draw`). All lengths are in pixels.

mod draw;
mod graph;
mod node;
mod routes;
mod rows;

use super::hierarchy::Hierarchy;

pub fn svg(hierarchy: &Hierarchy) -> String {
    let mut graph = graph::Graph::new(hierarchy);
    let rows = rows::arrange(&mut graph);
    let routes = routes::route(&mut graph, &rows);
    let traits: Vec<_> = hierarchy.traits.iter().map(|table| &*table.name).collect();
    let title = format!("Class diagram of {}", traits.join(", "));
    draw::picture(&title, &graph.nodes, &routes)
}
