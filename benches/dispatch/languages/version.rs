//! Whether a language is installed, and new enough.

use std::process::Command;

/// The program's name for its version, or why it will not do. `least` is like `[3, 10]`.
pub fn require(program: &str, least: &[u32]) -> Result<String, String> {
    match Command::new(program).arg("--version").output() {
        Ok(output) => judge(program, &String::from_utf8_lossy(&output.stdout), least),
        Err(_) => Err(format!("`{program}` was not found")),
    }
}

/// For a program of which any version will do.
pub fn first_line(program: &str) -> Result<String, String> {
    let output = Command::new(program).arg("--version").output();
    let printed = output
        .map_err(|_| format!("`{program}` was not found"))?
        .stdout;
    Ok(String::from_utf8_lossy(&printed).lines().take(1).collect())
}

/// Java 8 and Python 2 print nothing to standard output, and so count as too old.
pub fn judge(program: &str, printed: &str, least: &[u32]) -> Result<String, String> {
    let words = Vec::from_iter(printed.split_whitespace().take(2));
    let parts = words
        .get(1)
        .unwrap_or(&"")
        .split(|c: char| !c.is_ascii_digit());
    let found: Vec<u32> = parts.map_while(|part| part.parse().ok()).collect();
    if found[..] >= *least {
        return Ok(words.join(" "));
    }
    let least = Vec::from_iter(least.iter().map(u32::to_string)).join(".");
    Err(match found[..] {
        [] => format!("`{program}` gave no version, and the benchmark needs {least} or later"),
        _ => format!(
            "`{program}` is {}, and the benchmark needs {least} or later",
            words[1]
        ),
    })
}
