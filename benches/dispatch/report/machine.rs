//! What the figures were measured on.

use std::env::consts::{ARCH, OS};
use std::process::Command;

use sysinfo::{CpuRefreshKind, RefreshKind, System};

/// Three lines: the CPU, the compiler and the flags.
pub fn describe() -> Vec<String> {
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    let cpus = system.as_ref().map_or(&[][..], System::cpus);
    let cpu = cpus.first().map_or("unknown", |cpu| cpu.brand().trim());

    let version = Command::new(option_env!("RUSTC").unwrap_or("rustc"))
        .arg("--version")
        .output();
    let compiler = version.map_or("unknown".to_owned(), |output| {
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    });

    vec![
        format!("CPU: {cpu}, {} logical cores, {ARCH} {OS}", cpus.len()),
        format!("Compiler: {compiler}"),
        format!("Flags: {}", flags().join(", ")),
    ]
}

fn flags() -> Vec<String> {
    let profile = include_str!("../../../Cargo.toml")
        .lines()
        .skip_while(|line| *line != "[profile.bench]");
    let mut flags = Vec::from_iter(
        profile
            .skip(1)
            .take_while(|line| !line.is_empty())
            .map(String::from),
    );

    let overrides = std::env::vars_os()
        .filter(|(name, _)| name.to_string_lossy().starts_with("CARGO_PROFILE_"));
    flags.extend(overrides.map(|(name, value)| format!("{}={}", name.display(), value.display())));
    flags.push(format!(
        "RUSTFLAGS={:?}",
        option_env!("RUSTFLAGS").unwrap_or_default()
    ));
    if cfg!(debug_assertions) {
        flags.push("debug assertions ON".to_owned());
    }
    // These show the effect of a target-cpu, wherever it was set.
    if cfg!(target_arch = "x86_64") {
        for (feature, is_on) in [
            ("popcnt", cfg!(target_feature = "popcnt")),
            ("avx2", cfg!(target_feature = "avx2")),
        ] {
            flags.push(format!("{feature} {}", if is_on { "on" } else { "off" }));
        }
    }
    flags
}
