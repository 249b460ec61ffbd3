//! A program of its own, so that no other test's memory is counted.
#![cfg(target_os = "linux")]

use heirloom::plane::{AvioRes, Plane, Reservable, Seat};

fn peak_resident_bytes() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status
        .lines()
        .find(|line| line.starts_with("VmHWM:"))
        .unwrap();
    1024 * line
        .split_whitespace()
        .nth(1)
        .unwrap()
        .parse::<usize>()
        .unwrap()
}

#[test]
fn the_longest_plane_takes_at_most_40_bytes_a_seat() {
    let seats = 6_000_000;
    let before = peak_resident_bytes();
    let mut plane = AvioRes::new("EC-RES", seats / 6).unwrap();
    for n in (0..seats).filter(|n| n % 5 < 3) {
        let seat = Seat::new(n / 6, char::from(b'A' + (n % 6) as u8)).unwrap();
        plane.set_seat(seat, Some("Ana Vilaseca")).unwrap();
    }
    let per_seat = (peak_resident_bytes() - before) as f64 / seats as f64;
    println!("{per_seat:.1} bytes a seat");

    assert_eq!(plane.free_seats().total(), seats * 2 / 5);
    assert!(per_seat <= 40.0);
}
