//! Writes a command so that bash, zsh, cmd and PowerShell all read it the same way.

/// The command that goes into a folder. `None` if no one spelling suits them all.
pub fn change_to(folder: &str, is_windows: bool) -> Option<String> {
    let is_plain = |c: char| c.is_alphanumeric() || "/._-".contains(c);
    let survives_quotes =
        |c: char| is_plain(c) || " '()+,;=@#&~:".contains(c) || is_windows && c == '\\';
    let folder = folder.trim_end_matches(|c| is_windows && c == '\\');
    if !folder.chars().all(survives_quotes) || folder.contains("\\\\") {
        return None;
    }
    // `cd` would take these for an option, or for a folder other than the one of this name.
    let start = if folder.starts_with(['-', '+', '~']) {
        "./"
    } else {
        ""
    };
    // In cmd, `cd` does not change the drive.
    let command = if is_windows && folder.contains(':') {
        "pushd"
    } else {
        "cd"
    };
    if folder.chars().all(is_plain) {
        return Some(format!("{command} {start}{folder}"));
    }
    Some(format!("{command} \"{start}{folder}\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_spelled_for_every_shell_or_not_at_all() {
        for (folder, is_windows, wanted) in [
            ("../força", false, Some("cd ../força")),
            ("-y", false, Some("cd ./-y")),
            ("Ana's labs", false, Some("cd \"Ana's labs\"")),
            ("D:\\my labs\\", true, Some("pushd \"D:\\my labs\"")),
            ("a\\b", false, None),
            ("$HOME", false, None),
            ("%PATH%", true, None),
        ] {
            assert_eq!(change_to(folder, is_windows).as_deref(), wanted);
        }
    }
}
