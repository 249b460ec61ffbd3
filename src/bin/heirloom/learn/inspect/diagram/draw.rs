//! Writes the SVG. It has no ids, style sheet or empty line, so a page can hold several inline.

use super::graph::Relation;
use super::node::{Entry, LINE_HEIGHT, Node, PADDING, Role, SIGN_WIDTH, section_height};
use super::routes::{End, Point, Route};
use crate::output::escaped;

/// The colours of mdBook's theme where it defines them, and black on white elsewhere.
const INK: &str = r##"color="#1b1b1b" style="color:var(--fg,#1b1b1b);max-width:100%;height:auto""##;
const PAPER: &str = r##"fill="#fff" style="fill:var(--bg,#fff)""##;
/// These tints are translucent, so that they suit a light and a dark page.
const TRAIT_TINT: &str = r##"fill="#3b82f6" fill-opacity=".22""##;
const TYPE_TINT: &str = r##"fill="#888" fill-opacity=".16""##;
const OVERRIDE_TINT: &str = r##"fill="#f59e0b" fill-opacity=".35""##;
const HOLDING_COLOUR: &str = "#16967f";
const FONTS: &str = "Menlo,Consolas,'DejaVu Sans Mono',monospace";

const MARGIN: i32 = 12;
/// The width of the legend's note.
const NARROWEST: i32 = 460;
/// From the top of a line of text to its baseline.
const BASELINE: i32 = 13;

pub fn picture(title: &str, nodes: &[Node], routes: &[Route]) -> String {
    let mut svg = Svg::default();
    routes.iter().for_each(|route| svg.route(route));
    nodes.iter().for_each(|node| svg.node(node));

    let corners = nodes
        .iter()
        .flat_map(|node| [(node.left, node.top), (node.right(), node.bottom())]);
    let bends = routes.iter().flat_map(|route| route.lines.concat());
    let (xs, ys): (Vec<_>, Vec<_>) = corners.chain(bends).unzip();
    let left = xs.iter().copied().fold(0, i32::min);
    let right = xs.iter().copied().fold(0, i32::max);
    let spare = (NARROWEST - (right - left)).max(0) / 2;
    let (left, right) = (left - spare, right + spare);
    let bottom = ys.into_iter().fold(0, i32::max);
    let bottom = svg.legend(nodes, routes, (left, bottom + 2 * MARGIN), right);

    let (x, y) = (left - MARGIN, -MARGIN);
    let (width, height) = (right + MARGIN - x, bottom + MARGIN - y);
    let size = format!(r#"width="{width}" height="{height}""#);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="{x} {y} {width} {height}" {size} font-family="{FONTS}" fill="currentColor" {INK}>
<title>{}</title>
<rect x="{x}" y="{y}" {size} {PAPER}/>
{}
</svg>
"#,
        xml_escaped(&escaped(title)),
        svg.elements.join("\n"),
    )
}

#[derive(Default)]
struct Svg {
    elements: Vec<String>,
}

impl Svg {
    fn node(&mut self, node: &Node) {
        let (left, width) = (node.left, node.width);
        let tint = if node.is_trait { TRAIT_TINT } else { TYPE_TINT };
        self.rectangle((left, node.top), width, section_height(&node.heading), tint);
        let mut top = node.top;
        for section in node.sections() {
            let outline = r#"fill="none" stroke="currentColor""#;
            self.rectangle((left, top), width, section_height(section), outline);
            let mut y = top + PADDING / 2;
            for entry in section {
                if top == node.top {
                    self.lines(entry, (node.centre(), y), r#" text-anchor="middle""#);
                } else {
                    self.entry(entry, (left, y), width);
                }
                y += entry.height();
            }
            top += section_height(section);
        }
    }

    fn entry(&mut self, entry: &Entry, (left, top): Point, width: i32) {
        if entry.role == Role::Override {
            self.rectangle((left + 3, top), width - 6, entry.height(), OVERRIDE_TINT);
        }
        let mut x = left + PADDING;
        if let Some(sign) = entry.role.sign() {
            self.text(&sign.to_string(), (x, top), 13, "");
            x += SIGN_WIDTH;
        }
        self.lines(entry, (x, top), "");
    }

    fn lines(&mut self, entry: &Entry, (x, top): Point, anchor: &str) {
        let look = match entry.role {
            Role::Name | Role::Override => r#" font-weight="bold""#,
            Role::Required => r#" font-style="italic""#,
            Role::Note | Role::Forwarded => r#" fill-opacity=".8""#,
            Role::Field | Role::Body | Role::Unknown => "",
        };
        for (line, number) in entry.lines.iter().zip(0..) {
            let at = (x, top + number * LINE_HEIGHT);
            self.text(line, at, entry.role.font_size(), &format!("{anchor}{look}"));
        }
    }

    fn route(&mut self, route: &Route) {
        let relation = route.relation;
        self.strokes(&route.lines, relation);
        for (x, y) in &route.branches {
            let colour = colour(relation);
            let dot = format!(r#"<circle cx="{x}" cy="{y}" r="2.5" fill="{colour}"/>"#);
            self.elements.push(dot);
        }
        for &End {
            at,
            is_under_the_box,
            is_head,
        } in &route.ends
        {
            let angle = if is_under_the_box { 0 } else { 180 };
            self.end(relation, is_head, at, angle);
        }
    }

    fn strokes(&mut self, lines: &[[Point; 2]], relation: Relation) {
        let step = |[(x1, y1), (x2, y2)]: &[Point; 2]| format!("M{x1} {y1}L{x2} {y2}");
        let path: String = lines.iter().map(step).collect();
        let pattern = match relation {
            Relation::Implements => r#"stroke-dasharray="5 3""#,
            _ => r#"stroke-linecap="round""#,
        };
        let colour = colour(relation);
        self.elements.push(format!(
            r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="1.3" {pattern}/>"#
        ));
    }

    /// At an angle of 0, the shape touches a box that is above it.
    fn end(&mut self, relation: Relation, is_head: bool, (x, y): Point, angle: i32) {
        let colour = colour(relation);
        let (path, fill) = match (relation, is_head) {
            (Relation::Implements | Relation::Supertrait, false) => return,
            (Relation::Implements | Relation::Supertrait, true) => ("M0 1l7 12h-14z", PAPER.into()),
            (_, false) => ("M0 1l4 7l-4 7l-4-7z", format!(r#"fill="{colour}""#)),
            (Relation::Holds, true) => ("M-5 9l5-8l5 8", r#"fill="none""#.into()),
        };
        self.elements.push(format!(
            r#"<path d="{path}" transform="translate({x} {y}) rotate({angle})" {fill} stroke="{colour}" stroke-width="1.3"/>"#
        ));
    }

    /// Explains the signs and the arrows that the picture uses. Returns the bottom of the legend.
    fn legend(&mut self, nodes: &[Node], routes: &[Route], start: Point, right: i32) -> i32 {
        let mut next = start;
        let mut place = |width: i32| {
            if next.0 + width > right {
                next = (start.0, next.1 + LINE_HEIGHT + 4);
            }
            let at = next;
            next.0 += width + PADDING;
            at
        };
        for (role, meaning) in [
            (Role::Required, "required"),
            (Role::Body, "default or own body"),
            (Role::Override, "override"),
            (Role::Forwarded, "forwarded"),
            (Role::Unknown, "unknown"),
        ] {
            let mut methods = nodes.iter().flat_map(|node| &node.methods);
            if methods.any(|entry| entry.role == role) {
                let entry = Entry::new(role, meaning);
                let width = entry.width() + 2 * PADDING;
                self.entry(&entry, place(width), width);
            }
        }
        for (relation, meaning) in [
            (Relation::Implements, "implements"),
            (Relation::Supertrait, "supertrait"),
            (Relation::Holds, "holds"),
        ] {
            if routes.iter().any(|route| route.relation == relation) {
                let entry = Entry::new(Role::Field, meaning);
                let (x, top) = place(entry.width() + 64);
                let (tail, head) = ((x + PADDING, top + 9), (x + 50, top + 9));
                self.strokes(&[[tail, head]], relation);
                self.end(relation, false, tail, -90);
                self.end(relation, true, head, 90);
                self.lines(&entry, (x + 56, top), "");
            }
        }
        let note = "A type runs the default of each method that its box does not list.";
        let note = Entry {
            role: Role::Note,
            lines: vec![note.to_owned()],
        };
        let top = next.1 + LINE_HEIGHT + 4;
        self.lines(&note, (start.0 + PADDING, top), "");
        top + note.height()
    }

    fn rectangle(&mut self, (x, y): Point, width: i32, height: i32, look: &str) {
        self.elements.push(format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {look}/>"#
        ));
    }

    fn text(&mut self, text: &str, (x, top): Point, size: i32, look: &str) {
        let (y, text) = (top + BASELINE, xml_escaped(text));
        self.elements.push(format!(
            r#"<text x="{x}" y="{y}" font-size="{size}"{look}>{text}</text>"#
        ));
    }
}

fn colour(relation: Relation) -> &'static str {
    if relation == Relation::Holds {
        HOLDING_COLOUR
    } else {
        "currentColor"
    }
}

fn xml_escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;")
}
