//! Scans of a shuffled fleet: in boxes, in an enum, grouped by type, and by generic code.

use std::hint::black_box;

use heirloom::plane::{AnyPlane, Avio, AvioCat, AvioIter, AvioRes, Plane, Seat};

use crate::case::Case;
use crate::fleets::{
    self, ByType, EVEN, MANY_PLANES, MOSTLY_ONE_TYPE, PLANES, RESERVABLE, ROWS, SHORT_ROWS,
    with_plane,
};
use crate::grouped::Grouped;
use crate::jobs::{self, Job};
use crate::suite::Suite;

pub const ABOUT_SMALL_METHODS: &str = "One call for each plane of a shuffled fleet. `grouped` keeps a \
    `Vec` for each type, behind one `dyn` call. Only `AvioCat` overrides `category`, so grouped and \
    generic code never read the other planes. `row_count` reads every plane. In `mostly-one-type`, \
    90% of the planes are `AvioCat`. `fill` builds each plane, stores it and drops it.";

pub fn control(suite: &mut Suite) {
    let boxes = fleets::boxed(&fleets::shuffled(EVEN, PLANES, ROWS));
    let pass = || Job::EverySeat.total(black_box(&boxes), Box::as_ref);
    let cases = ["dyn-a", "dyn-b"].map(|name| Case::counting(name, PLANES, pass));
    suite.group("seat/control", "plane", cases.into());
}

pub fn small_methods(suite: &mut Suite) {
    let category = ("category", Job::Category(0));
    let row_count = ("row_count", Job::RowCount);
    for (name, mix, planes, jobs) in [
        ("1024", EVEN, PLANES, &[category][..]),
        ("65536", EVEN, MANY_PLANES, &[category, row_count]),
        ("mostly-one-type", MOSTLY_ONE_TYPE, MANY_PLANES, &[category]),
    ] {
        compare(
            suite,
            &fleets::shuffled(mix, planes, SHORT_ROWS),
            name,
            jobs,
        );
    }
    filling(suite);
}

pub fn scans(suite: &mut Suite) {
    let planes = fleets::shuffled(EVEN, PLANES, ROWS);
    let list: Vec<Seat> = fleets::seats(ROWS).collect();
    let jobs = [
        ("call-per-listed-seat", Job::ListedSeats(&list)),
        ("call-per-seat", Job::EverySeat),
    ];
    compare(suite, &planes, "shuffled", &jobs);
    free_seats(suite, "shuffled", PLANES, ROWS);
    free_seats(suite, "65536", MANY_PLANES, SHORT_ROWS);
}

fn compare(suite: &mut Suite, enums: &[AnyPlane], fleet_name: &str, jobs: &[(&str, Job)]) {
    let (boxes, grouped, by_type) = (
        fleets::boxed(enums),
        fleets::grouped(enums),
        ByType::of(enums),
    );
    for &(job_name, job) in jobs {
        let passes: [&dyn Fn() -> usize; 4] = [
            &|| black_box(job).total(black_box(&boxes), Box::as_ref),
            &|| black_box(job).total(black_box(enums), |plane| plane),
            &|| black_box(&grouped).total(black_box(job)),
            &|| black_box(&by_type).total(black_box(job)),
        ];
        suite.group(
            &format!("seat/{job_name}/{fleet_name}"),
            "plane",
            cases(&boxes, passes),
        );
    }
}

/// The loop over the seats is inside this method, so a whole plane costs one dispatch.
fn free_seats(suite: &mut Suite, fleet_name: &str, count: usize, rows: usize) {
    let planes = fleets::shuffled(RESERVABLE, count, rows);
    let (boxes, enums) = (
        fleets::boxed_reservables(&planes),
        fleets::reservables(&planes),
    );
    let (grouped, by_type) = (fleets::grouped(&planes), ByType::of(&planes));
    let passes: [&dyn Fn() -> usize; 4] = [
        &|| jobs::free_seats(black_box(&boxes), Box::as_ref),
        &|| jobs::free_seats(black_box(&enums), |plane| plane),
        &|| black_box(&grouped).total(Job::FreeSeats),
        &|| {
            jobs::free_seats(black_box(&by_type.res), |plane| plane)
                + jobs::free_seats(black_box(&by_type.cat), |plane| plane)
        },
    ];
    suite.group(
        &format!("seat/free_seats/{fleet_name}"),
        "plane",
        cases(&boxes, passes),
    );
}

/// Each is compared with the one before it.
fn cases<'a, P: ?Sized>(boxes: &[Box<P>], passes: [&'a dyn Fn() -> usize; 4]) -> Vec<Case<'a>> {
    let case = |name, place: usize| Case::counting(name, boxes.len(), passes[place]).warmed();
    vec![
        case("dyn", 0).noting_gaps(boxes),
        case("enum", 1),
        case("grouped", 2).against(1),
        case("generic", 3).against(2),
    ]
}

fn filling(suite: &mut Suite) {
    let plan = fleets::shuffled(EVEN, PLANES, SHORT_ROWS);
    let new_planes = || {
        black_box(&plan).iter().map(|like| -> AnyPlane {
            let rows = like.row_count();
            match like {
                AnyPlane::AvioRes(_) => AvioRes::new("EC-RES", rows).unwrap().into(),
                AnyPlane::AvioCat(_) => AvioCat::new("EC-CAT", rows, 1).unwrap().into(),
                AnyPlane::AvioIter(_) => AvioIter::new("EC-ITE", rows).unwrap().into(),
                _ => Avio::new("EC-AVI", rows).unwrap().into(),
            }
        })
    };
    // All three grow as they are filled, as none knows how many planes of each type will come.
    let into_boxes = || {
        let mut fleet: Vec<Box<dyn Plane>> = Vec::new();
        new_planes().for_each(|any| with_plane!(any, |plane| fleet.push(Box::new(plane))));
        fleet
    };
    let into_enums = || {
        let mut fleet = Vec::new();
        new_planes().for_each(|any| fleet.push(any));
        fleet
    };
    let into_groups = || {
        let mut fleet = Grouped::default();
        new_planes().for_each(|any| with_plane!(any, |plane| fleet.push(plane)));
        fleet
    };
    let describe = |total: &dyn Fn(Job) -> usize| {
        format!("{:?}", [Job::Category(0), Job::EverySeat].map(total))
    };
    let cases = vec![
        Case::making("dyn", PLANES, into_boxes, |fleet| {
            describe(&|job| job.total(&fleet, Box::as_ref))
        }),
        Case::making("enum", PLANES, into_enums, |fleet| {
            describe(&|job| job.total(&fleet, |plane| plane))
        }),
        Case::making("grouped", PLANES, into_groups, |fleet| {
            describe(&|job| fleet.total(job))
        })
        .against(1),
    ];
    suite.group("seat/fill", "plane", cases);
}
