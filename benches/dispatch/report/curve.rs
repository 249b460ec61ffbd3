//! The time of a call against the number of types, as an SVG that reads well on a narrow page.

use super::results::Group;
use super::verdict::significant;
use crate::type_count::{Order, TYPE_COUNTS, case_name};

const LEFT: f64 = 52.0;
const RIGHT: f64 = 456.0;
const TOP: f64 = 92.0;
const BOTTOM: f64 = 300.0;
/// The colours of the bar charts. The dashes tell the orders apart.
const LINES: [(&str, Order, &str, &str); 4] = [
    ("dyn", Order::Shuffled, "#d55e00", "none"),
    ("enum", Order::Shuffled, "#0072b2", "none"),
    ("dyn", Order::Sorted, "#d55e00", "6 4"),
    ("enum", Order::Sorted, "#0072b2", "6 4"),
];

/// It brings its own white ground, since an image cannot know the theme of its page.
pub fn draw(group: &Group) -> String {
    let slowest = group
        .rows
        .iter()
        .map(|row| row.time.value)
        .fold(0.0, f64::max);
    let step = round_step(slowest / 5.0);
    let steps = (slowest / step).ceil();
    let y = |time: f64| BOTTOM - (BOTTOM - TOP) * time / (steps * step);
    // Each doubling of the types is as wide as the last.
    let most = TYPE_COUNTS[TYPE_COUNTS.len() - 1] as f64;
    let x = |types: usize| LEFT + 12.0 + (RIGHT - LEFT - 24.0) * (types as f64).log(most);

    let mut parts = vec![text(
        12.0,
        24.0,
        "start",
        "Nanoseconds for one call (lower is faster)",
    )];
    for time in (0..=steps as u32).map(|n| f64::from(n) * step) {
        let label = if time == 0.0 {
            "0".to_owned()
        } else {
            significant(time, 2)
        };
        parts.push(line(
            &[(LEFT, y(time)), (RIGHT, y(time))],
            "#ddd",
            "none",
            1,
        ));
        parts.push(text(LEFT - 8.0, y(time) + 5.0, "end", &label));
    }
    for types in TYPE_COUNTS {
        parts.push(text(x(types), BOTTOM + 22.0, "middle", &types.to_string()));
    }
    parts.push(text(
        (LEFT + RIGHT) / 2.0,
        BOTTOM + 44.0,
        "middle",
        "Number of types",
    ));

    for (index, (dispatch, order, color, dashes)) in (0..).zip(LINES) {
        let point = |types| {
            let row = group.row(&case_name(dispatch, types, order))?;
            Some((x(types), y(row.time.value)))
        };
        let points = Vec::from_iter(TYPE_COUNTS.into_iter().filter_map(point));
        parts.push(line(&points, color, dashes, 2));
        for (x, y) in points {
            parts.push(format!(
                r#"<circle cx="{x:.1}" cy="{y:.1}" r="4" fill="{color}"/>"#
            ));
        }
        let left = LEFT + 200.0 * f64::from(index % 2);
        let top = 48.0 + 22.0 * f64::from(index / 2);
        parts.push(line(&[(left, top), (left + 36.0, top)], color, dashes, 2));
        parts.push(text(
            left + 44.0,
            top + 5.0,
            "start",
            &format!("{dispatch}, {}", order.name()),
        ));
    }
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="480" height="356" viewBox="0 0 480 356"
  font-family="sans-serif" font-size="15" fill="#222" role="img">
<title>The time of a call through dyn and through an enum, by the number of types</title>
<rect width="480" height="356" rx="6" fill="#fff"/>
{}
</svg>
"##,
        parts.join("\n")
    )
}

/// The next of 1, 2, 5, 10, 20, and so on, that is no less than `least`.
fn round_step(least: f64) -> f64 {
    let power = 10_f64.powf(least.log10().floor());
    let mut steps = [1.0, 2.0, 5.0].into_iter().map(|digit| digit * power);
    steps.find(|&step| step >= least).unwrap_or(10.0 * power)
}

fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{words}</text>"#)
}

fn line(points: &[(f64, f64)], color: &str, dashes: &str, width: u32) -> String {
    let points = Vec::from_iter(points.iter().map(|(x, y)| format!("{x:.1},{y:.1}"))).join(" ");
    let stroke = format!(r#"stroke="{color}" stroke-width="{width}" stroke-dasharray="{dashes}""#);
    format!(r#"<polyline points="{points}" fill="none" {stroke}/>"#)
}
