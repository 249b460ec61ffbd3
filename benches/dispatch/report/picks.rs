//! Which to pick. The situations are listed here, and the measured ratios alone decide them.

use serde_json::Value;

use super::results::{Group, find};
use super::verdict::{Estimate, LEAST_NOISE, significant};

pub struct Pick {
    pub situation: String,
    pub choice: String,
    pub figure: String,
    /// The benchmark behind the figure, and when it was taken.
    pub source: String,
}

struct Situation {
    text: &'static str,
    group: &'static str,
    case: &'static str,
    /// What to call the case, and the one that it is compared with.
    names: [&'static str; 2],
}

const SITUATIONS: [Situation; 10] = [
    Situation {
        text: "One type at a time, a tiny method",
        group: "board/get/escaquer",
        case: "generic",
        names: ["a generic", DYN],
    },
    Situation {
        text: "Mixed types, a tiny method",
        group: "seat/category/65536",
        case: "enum",
        names: ENUM_OR_DYN,
    },
    Situation {
        text: "The same, if the order does not matter",
        group: "seat/category/65536",
        case: "grouped",
        names: ["`dyn`, grouped by type", "an enum"],
    },
    Situation {
        text: "Mixed types, the loop inside the method",
        group: "seat/free_seats/shuffled",
        case: "enum",
        names: ENUM_OR_DYN,
    },
    Situation {
        text: "The enum's best case: a tiny method that inlining merges with its loop",
        group: "seat/call-per-seat/shuffled",
        case: "enum",
        names: ENUM_OR_DYN,
    },
    Situation {
        text: "Sixteen types in no order",
        group: "types",
        case: "enum-16-shuffled",
        names: ENUM_OR_DYN,
    },
    Situation {
        text: "One type far larger, many values to read",
        group: "large/get/65536",
        case: "enum",
        names: ENUM_OR_DYN,
    },
    Situation {
        text: "One type far larger, many values to build",
        group: "large/build/16384",
        case: "enum",
        names: ENUM_OR_DYN,
    },
    Situation {
        text: "Reading them, if you can box the large variant",
        group: "large/get/65536",
        case: "enum-boxed",
        names: ["an enum with a box", DYN],
    },
    Situation {
        text: "Writing the enum's methods",
        group: "macro/free_seats",
        case: "enum_dispatch",
        names: ["enum_dispatch", "a `match` by hand"],
    },
];
const DYN: &str = "`dyn`";
const ENUM_OR_DYN: [&str; 2] = ["an enum", DYN];

/// A pick for each situation that has been measured.
pub fn picks(groups: &[Group]) -> Vec<Pick> {
    let pick = |Situation {
                    text,
                    group,
                    case,
                    names,
                }| {
        let group = find(groups, group)?;
        let row = group.row(case)?;
        let ratio = row.ratio.as_ref()?;
        let (choice, mut figure) = choose(names, ratio.speed_up, group.run.margin());
        if !row.note.is_empty() {
            let rival_note = &group.row(&ratio.against)?.note;
            figure += &format!(" ({}: {}; {}: {rival_note})", names[0], row.note, names[1]);
        }
        Some(Pick {
            situation: text.to_owned(),
            choice,
            figure,
            source: format!("`{}/{case}`, {}", group.name, group.run.taken),
        })
    };
    SITUATIONS.into_iter().filter_map(pick).collect()
}

/// The pick from the last row of `code_size.json`, which has the most types.
pub fn compile_time(code_size: &Value) -> Option<Pick> {
    let row = code_size["rows"].as_array()?.last()?;
    let speed_up = serde_json::from_value(row["time_ratio"].clone()).ok()?;
    let (choice, figure) = choose([DYN, "a generic"], speed_up, LEAST_NOISE);
    let size = row["size_ratio"].as_f64()?;
    Some(Pick {
        situation: format!("Compiling one function for {} types", row["types"]),
        choice,
        figure: format!("{figure}. The generic program is {size:.1}× the size"),
        source: format!("`code_size`, {}", code_size["taken"].as_str()?),
    })
}

/// The faster of two, and by how much, given the speed-up of `case` over `rival`.
fn choose([case, rival]: [&str; 2], speed_up: Estimate, noise: f64) -> (String, String) {
    if !speed_up.is_clear(noise) {
        let verdict = if speed_up.is_tie(noise) {
            "a tie"
        } else {
            "unclear"
        };
        let range = speed_up.interval();
        let figure = format!("{verdict}: {case} runs at {range}× the speed of {rival}");
        return ("either".to_owned(), figure);
    }
    let (winner, loser, factor) = match speed_up.value > 1.0 {
        true => (case, rival, speed_up.value),
        false => (rival, case, 1.0 / speed_up.value),
    };
    (
        winner.to_owned(),
        format!("{}× as fast as {loser}", significant(factor, 2)),
    )
}

pub fn table(picks: &[Pick]) -> String {
    let mut text = "| Situation | Pick | Figure | From |\n|---|---|---|---|\n".to_owned();
    for pick in picks {
        text += &format!(
            "| {} | {} | {} | {} |\n",
            pick.situation, pick.choice, pick.figure, pick.source
        );
    }
    text
}
