//! The parts of the benchmark, in the order of the report.

use crate::positions::Positions;
use crate::suite::Suite;
use crate::{
    boards, by_hand, games, heap, idioms, languages, large_variant, representation, seats,
    type_count,
};

pub struct Section {
    /// The name of its chart's file.
    pub slug: &'static str,
    pub title: &'static str,
    /// What a reader must know before reading its figures.
    pub about: &'static str,
    pub run: fn(&mut Suite, &Positions),
}

pub const SECTIONS: [Section; 12] = [
    Section {
        slug: "control",
        title: "Control: the same code under two names",
        about: "Any difference here is noise.",
        run: |suite, positions| {
            seats::control(suite);
            boards::control(suite, positions);
        },
    },
    Section {
        slug: "small-methods",
        title: "Dispatch: a tiny method of each plane",
        about: seats::ABOUT_SMALL_METHODS,
        run: |suite, _| seats::small_methods(suite),
    },
    Section {
        slug: "seats",
        title: "Dispatch: seat scans",
        about: "Counting the free seats of a shuffled fleet, with a call for each seat or for each plane.",
        run: |suite, _| seats::scans(suite),
    },
    Section {
        slug: "heap",
        title: "Dispatch: a scattered heap",
        about: heap::ABOUT,
        run: heap::compare,
    },
    Section {
        slug: "idioms",
        title: "Dispatch: shared objects and subclass tests",
        about: idioms::ABOUT,
        run: |suite, _| idioms::compare(suite),
    },
    Section {
        slug: "boards",
        title: "Dispatch: board queries",
        about: "Random questions to boards that are all of one type.",
        run: boards::queries,
    },
    Section {
        slug: "large",
        title: "Dispatch: one variant far larger than the rest",
        about: large_variant::ABOUT,
        run: large_variant::compare,
    },
    Section {
        slug: "types",
        title: "Dispatch: the number of types",
        about: type_count::ABOUT,
        run: |suite, _| type_count::compare(suite),
    },
    Section {
        slug: "macro",
        title: "Dispatch: enum_dispatch and a match written by hand",
        about: "The same two types, in the same shuffled order, in two enums.",
        run: |suite, _| by_hand::compare(suite),
    },
    Section {
        slug: "whole-jobs",
        title: "Dispatch: a whole game",
        about: "Copying six players, and playing a game of roulette with them.",
        run: |suite, _| games::compare(suite),
    },
    Section {
        slug: "languages",
        title: "Languages: the same call in C++, Java and Python",
        about: languages::ABOUT,
        run: |suite, _| languages::compare(suite),
    },
    Section {
        slug: "representation",
        title: "Representation, not dispatch",
        about: "The same answers from data that is stored in different ways.",
        run: |suite, positions| {
            representation::boards(suite, positions);
            representation::cabins(suite);
        },
    },
];
