//! How this benchmark was compiled, as far as Cargo tells a build script.

pub fn describe() -> String {
    let mut parts = vec![
        format!("opt-level {}", env!("HEIRLOOM_OPT_LEVEL")),
        format!(
            "RUSTFLAGS={:?}",
            option_env!("RUSTFLAGS").unwrap_or_default()
        ),
    ];
    let variables =
        std::env::vars_os().map(|(name, value)| format!("{}={}", name.display(), value.display()));
    parts.extend(variables.filter(|variable| variable.starts_with("CARGO_PROFILE_")));
    if cfg!(debug_assertions) {
        parts.push("debug assertions ON".to_owned());
    }
    // These show the effect of a target-cpu, wherever it was set.
    if cfg!(target_arch = "x86_64") {
        for (feature, is_on) in [
            ("popcnt", cfg!(target_feature = "popcnt")),
            ("avx2", cfg!(target_feature = "avx2")),
        ] {
            parts.push(format!("{feature} {}", if is_on { "on" } else { "off" }));
        }
    }
    parts.join(", ")
}
