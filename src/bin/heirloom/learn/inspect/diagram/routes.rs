//! Finds a way for each arrow that crosses no box, and so decides how far apart the rows are.
//!
//! Arrows of one relation that point at the same box are joined into one route. A route runs
//! sideways only in a channel: channel `n` is the space above row `n`. It passes a row on its
//! trunk, a vertical line that misses the boxes of that row.

use std::collections::BTreeMap;

use super::graph::{Graph, Relation, TYPE_LEVEL};
use super::node::Node;
use super::rows::STEP;

/// The least distance from a vertical line to another, or to the side of a box.
const CLEARANCE: i32 = 2 * STEP;
/// The room for an arrow's head, between a row and the nearest track.
const HEAD_ROOM: i32 = 24;
const TRACK_GAP: i32 = 11;

pub type Point = (i32, i32);

/// Where a route touches a box.
#[derive(Clone, Copy)]
pub struct End {
    pub at: Point,
    pub is_under_the_box: bool,
    pub is_head: bool,
}

pub struct Route {
    pub relation: Relation,
    pub lines: Vec<[Point; 2]>,
    pub ends: Vec<End>,
    /// Where its lines branch, as opposed to crossing another route.
    pub branches: Vec<Point>,
}

/// What the arrows of one route have in common.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Bundle {
    relation: Relation,
    target: usize,
    points_down: bool,
}

/// A vertical line that enters a channel.
#[derive(Clone, Copy)]
struct Pin {
    route: usize,
    x: i32,
    is_from_above: bool,
    /// `None` for a trunk.
    node: Option<usize>,
    is_head: bool,
}

/// Also sets the top of each box.
pub fn route(graph: &mut Graph, rows: &[Vec<usize>]) -> Vec<Route> {
    let nodes = &mut graph.nodes;
    let mut bundles: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for arrow in &graph.arrows {
        let points_down = nodes[arrow.from].row < nodes[arrow.to].row;
        let bundle = Bundle {
            relation: arrow.relation,
            target: arrow.to,
            points_down,
        };
        bundles.entry(bundle).or_default().push(arrow.from);
    }

    let mut channels = Channels {
        pins: vec![Vec::new(); rows.len() + 1],
        nodes,
        rows,
    };
    let mut routes = Vec::new();
    for (bundle, sources) in bundles {
        channels.connect(routes.len(), bundle, &sources);
        routes.push(Route {
            relation: bundle.relation,
            lines: Vec::new(),
            ends: Vec::new(),
            branches: Vec::new(),
        });
    }

    let mut top = 0;
    let mut trunk_tops = vec![0; routes.len()];
    for (number, pins) in channels.pins.iter().enumerate() {
        let tracks = assign_tracks(pins);
        let lowest = tracks.iter().map(|&(_, track)| track).max();
        let next_top = match lowest {
            Some(track) => top + 2 * HEAD_ROOM + track * TRACK_GAP,
            None if number == 0 => top,
            None => top + 2 * HEAD_ROOM,
        };
        for &index in rows.get(number).into_iter().flatten() {
            nodes[index].top = next_top;
        }
        for (pins, track) in tracks {
            let index = pins[0].route;
            let y = top + HEAD_ROOM + track * TRACK_GAP;
            routes[index].extend(pins, y, nodes, &mut trunk_tops[index]);
        }
        let row = rows.get(number).into_iter().flatten();
        top = row.map(|&index| nodes[index].bottom()).max().unwrap_or(0);
    }
    routes
}

impl Route {
    /// Adds the part that is in one channel: a horizontal line at `y`, and a line to each pin.
    fn extend(&mut self, pins: &[Pin], y: i32, nodes: &[Node], trunk_top: &mut i32) {
        let (left, right) = span(pins);
        self.lines.push([(left, y), (right, y)]);
        for pin in pins {
            let is_shared = pins.iter().filter(|other| other.x == pin.x).count() > 1;
            if left < right && (is_shared || (left < pin.x && pin.x < right)) {
                self.branches.push((pin.x, y));
            }
            if let Some(index) = pin.node {
                let node = &nodes[index];
                let edge = if pin.is_from_above {
                    node.bottom()
                } else {
                    node.top
                };
                self.lines.push([(pin.x, y), (pin.x, edge)]);
                self.ends.push(End {
                    at: (pin.x, edge),
                    is_under_the_box: pin.is_from_above,
                    is_head: pin.is_head,
                });
            } else if pin.is_from_above {
                self.lines.push([(pin.x, *trunk_top), (pin.x, y)]);
            }
        }
        *trunk_top = y;
    }
}

struct Channels<'a> {
    /// In each channel, the pins of one route are next to each other.
    pins: Vec<Vec<Pin>>,
    nodes: &'a [Node],
    rows: &'a [Vec<usize>],
}

impl Channels<'_> {
    fn connect(&mut self, route: usize, bundle: Bundle, sources: &[usize]) {
        let Bundle {
            relation,
            target,
            points_down,
        } = bundle;
        let nodes = self.nodes;
        let pin_at = |index: usize, is_from_above, is_head| Pin {
            route,
            x: nodes[index].centre(),
            is_from_above,
            node: Some(index),
            is_head,
        };
        let head = pin_at(target, !points_down, true);
        let row = nodes[target].row;
        let tail = |&index: &usize| pin_at(index, nodes[index].row <= row, false);
        let tails: Vec<_> = sources.iter().map(tail).collect();

        let channel_of = |pin: &Pin| {
            let row = pin.node.map_or(0, |index| nodes[index].row);
            row + usize::from(pin.is_from_above)
        };
        let start = channel_of(&head);
        let channels: Vec<_> = tails.iter().map(channel_of).collect();
        let first = channels.iter().copied().fold(start, usize::min);
        let last = channels.iter().copied().fold(start, usize::max);

        // Only arrows of implementation meet in the middle of a box. Others lean to their far end.
        let lean = |index: usize, towards: i32| {
            let node = &nodes[index];
            let reach = match relation {
                Relation::Implements => 0,
                _ => node.width / 4 / STEP * STEP,
            };
            towards.clamp(node.centre() - reach, node.centre() + reach)
        };
        let middle = tails.iter().map(|tail| tail.x).sum::<i32>() / tails.len() as i32;
        let wanted = lean(target, middle / STEP * STEP);
        // Between two types, a trunk would cross the arrow from the one to the other.
        let passes_types = self.rows[first..last]
            .iter()
            .any(|row| nodes[row[0]].level == TYPE_LEVEL);
        let place = match relation {
            Relation::Implements if passes_types => self.nearest_side(middle),
            _ => wanted,
        };
        let trunk = (first < last).then(|| self.add_trunk(route, first, last, place));
        let head_x = self.add_to_box(start, head, trunk.unwrap_or(wanted), wanted);
        let spine = trunk.unwrap_or(head_x);
        for ((channel, tail), &index) in channels.into_iter().zip(tails).zip(sources) {
            // A type that holds its own trait has two arrows to it. This one takes the outside.
            let is_outer = relation == Relation::Holds && nodes[target].is_trait;
            let towards = if is_outer { 2 * tail.x - spine } else { spine };
            self.add_to_box(channel, tail, spine, lean(index, towards));
        }
    }

    fn nearest_side(&self, x: i32) -> i32 {
        let right = self.nodes.iter().map(Node::right).max().unwrap_or(0);
        if x > right / 2 { right } else { 0 }
    }

    /// Adds the pin at the free place on its box that is nearest to `straight`, where the line
    /// needs no bend. If the box does not reach that far, `usual` is used. Returns the place.
    fn add_to_box(&mut self, channel: usize, mut pin: Pin, straight: i32, usual: i32) -> i32 {
        let node = &self.nodes[pin.node.expect("the pin is on a box")];
        let edge = node.left + CLEARANCE..=node.right() - CLEARANCE;
        let wanted = if edge.contains(&straight) {
            straight
        } else {
            usual
        };
        let is_in_the_way =
            |other: &&Pin| other.route != pin.route || other.is_from_above == pin.is_from_above;
        let crowding = |x: i32| {
            let others = self.pins[channel].iter().filter(is_in_the_way);
            let overlaps = others.map(|other| CLEARANCE - (other.x - x).abs());
            overlaps.fold(0, i32::max)
        };
        let places = edge.step_by(STEP as usize);
        let best = places.min_by_key(|&x| (crowding(x), (x - wanted).abs()));
        pin.x = best.unwrap_or(wanted);
        self.pins[channel].push(pin);
        pin.x
    }

    /// Joins the channels from `first` to `last` at the free place that is nearest to `wanted`.
    fn add_trunk(&mut self, route: usize, first: usize, last: usize, wanted: i32) -> i32 {
        let is_free = |&x: &i32| {
            let mut nodes = self.rows[first..last].iter().flatten();
            let mut pins = self.pins[first..=last].iter().flatten();
            nodes.all(|&index| {
                let node = &self.nodes[index];
                x <= node.left - CLEARANCE || x >= node.right() + CLEARANCE
            }) && pins.all(|pin| pin.route == route || (pin.x - x).abs() >= CLEARANCE)
        };
        let x = (0..)
            .flat_map(|steps| [wanted - steps * STEP, wanted + steps * STEP])
            .find(is_free)
            .expect("there is room beside the rows");
        let pin = |is_from_above| Pin {
            route,
            x,
            is_from_above,
            node: None,
            is_head: false,
        };
        for channel in first..last {
            self.pins[channel].push(pin(false));
            self.pins[channel + 1].push(pin(true));
        }
        x
    }
}

/// Gives the pins of each route a track, counted from the top, so that few lines cross.
fn assign_tracks(pins: &[Pin]) -> Vec<(&[Pin], i32)> {
    let groups: Vec<_> = pins.chunk_by(|one, next| one.route == next.route).collect();
    let mut sorted = groups.clone();
    sorted.sort_by_cached_key(|group| {
        let costs = groups.iter();
        costs
            .map(|other| crossings(group, other) - crossings(other, group))
            .sum::<i32>()
    });
    let mut tracks: Vec<(&[Pin], i32)> = Vec::new();
    for group in sorted {
        let (left, right) = span(group);
        let in_the_way = tracks.iter().filter(|(other, _)| {
            let (other_left, other_right) = span(other);
            left < right && other_left < other_right && left <= other_right && other_left <= right
        });
        let track = in_the_way.map(|(_, track)| track + 1).max();
        tracks.push((group, track.unwrap_or(0)));
    }
    tracks
}

/// How many lines cross when `upper` has a track above that of `lower`.
fn crossings(upper: &[Pin], lower: &[Pin]) -> i32 {
    let count = |pins: &[Pin], is_from_above, (left, right)| {
        let pins = pins.iter().filter(|pin| pin.is_from_above == is_from_above);
        pins.filter(|pin| left < pin.x && pin.x < right).count() as i32
    };
    count(upper, false, span(lower)) + count(lower, true, span(upper))
}

fn span(pins: &[Pin]) -> (i32, i32) {
    let widen = |(left, right): (i32, i32), pin: &Pin| (left.min(pin.x), right.max(pin.x));
    pins.iter().fold((i32::MAX, i32::MIN), widen)
}
