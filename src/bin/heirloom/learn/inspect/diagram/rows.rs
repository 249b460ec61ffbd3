//! Puts the boxes in rows, and gives each its width and its place from left to right.

use super::graph::{Graph, TYPE_LEVEL};
use super::node::Node;

/// The ends of arrows are at multiples of this, and so are the middles of boxes.
pub const STEP: i32 = 8;
/// Wide enough for an arrow to pass between two boxes.
const GAP: i32 = 4 * STEP;
const WIDEST_ROW: i32 = 720;

/// Returns the indexes of the nodes in each row, from the top.
pub fn arrange(graph: &mut Graph) -> Vec<Vec<usize>> {
    set_widths(graph);
    let families = families(graph);
    let key = |&index: &usize| (families[index], graph.nodes[index].level);
    let mut sorted: Vec<_> = (0..graph.nodes.len()).collect();
    sorted.sort_by_key(key);

    let mut rows: Vec<Vec<usize>> = Vec::new();
    for level in sorted.chunk_by(|one, next| key(one) == key(next)) {
        let mut row = Vec::new();
        for &index in level {
            let width = row_width(&row, &graph.nodes) + GAP + graph.nodes[index].width;
            if width > WIDEST_ROW && !row.is_empty() {
                rows.push(std::mem::take(&mut row));
            }
            row.push(index);
        }
        rows.push(row);
    }

    let widths = rows.iter().map(|row| row_width(row, &graph.nodes));
    let widest = widths.max().unwrap_or(0);
    for (number, row) in rows.iter().enumerate().rev() {
        let width = row_width(row, &graph.nodes);
        let middle = middle_of_boxes_below(graph, row, number).unwrap_or(widest / 2);
        let mut left = (middle - width / 2).clamp(0, widest - width) / STEP * STEP;
        for &index in row {
            let node = &mut graph.nodes[index];
            (node.row, node.left) = (number, left);
            left += node.width + GAP;
        }
    }
    rows
}

/// Each box has room for its text, and for the arrows that leave it.
fn set_widths(graph: &mut Graph) {
    let mut ends = vec![2; graph.nodes.len()];
    for arrow in &graph.arrows {
        ends[arrow.from] += 1;
    }
    for (node, ends) in graph.nodes.iter_mut().zip(ends) {
        let steps = (node.text_width() + 2 * STEP - 1) / (2 * STEP);
        node.width = steps.max(ends).max(6) * 2 * STEP;
    }
}

/// For each node, the first node that a chain of arrows joins it to.
fn families(graph: &Graph) -> Vec<usize> {
    let mut families: Vec<_> = (0..graph.nodes.len()).collect();
    let mut has_changed = true;
    while has_changed {
        has_changed = false;
        for arrow in &graph.arrows {
            let (from, to) = (families[arrow.from], families[arrow.to]);
            families[arrow.from] = from.min(to);
            families[arrow.to] = from.min(to);
            has_changed |= from != to;
        }
    }
    families
}

fn row_width(row: &[usize], nodes: &[Node]) -> i32 {
    let widths = row.iter().map(|&index| nodes[index].width + GAP);
    widths.sum::<i32>() - GAP
}

/// A row of traits stands over the boxes that its arrows join it to. Those have their places.
fn middle_of_boxes_below(graph: &Graph, row: &[usize], number: usize) -> Option<i32> {
    if graph.nodes[row[0]].level == TYPE_LEVEL {
        return None;
    }
    let centres: Vec<_> = graph
        .arrows
        .iter()
        .flat_map(|arrow| [(arrow.from, arrow.to), (arrow.to, arrow.from)])
        .filter(|(end, other)| row.contains(end) && graph.nodes[*other].row > number)
        .map(|(_, other)| graph.nodes[other].centre())
        .collect();
    let sum: i32 = centres.iter().sum();
    sum.checked_div(centres.len() as i32)
}
