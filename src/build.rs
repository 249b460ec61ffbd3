//! Rebuilds the command when a file is added to a folder that it embeds. On its own, Cargo notices
//! changes only to the files that were there at the last build.

fn main() {
    println!("cargo::rerun-if-changed=src/build.rs");
    if std::env::var_os("CARGO_FEATURE_CLI").is_some() {
        println!("cargo::rerun-if-changed=docs/book");
        println!("cargo::rerun-if-changed=docs/labs");
    }
    // For the benchmarks' report.
    let level = std::env::var("OPT_LEVEL").unwrap_or_default();
    println!("cargo::rustc-env=HEIRLOOM_OPT_LEVEL={level}");
}
