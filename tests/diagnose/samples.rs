//! Reads the files of samples. `docs/book/diagnose.md` describes their format.

pub struct Sample {
    pub title: String,
    pub program: String,
    pub followed: Option<Followed>,
}

/// A sample after its lesson's first suggestion has been followed to the letter.
pub struct Followed {
    /// How the lesson's `write` starts.
    pub advice: String,
    pub program: String,
    pub prints: String,
}

/// What stands before the first sample is part of every sample, but not of what follows from it.
pub fn read(path: &str) -> Vec<Sample> {
    let text = std::fs::read_to_string(path).unwrap().replace('\r', "");
    let (shared, samples) = text.split_once("//// ").unwrap();
    let sample = |text: &str| {
        let (title, rest) = text.split_once('\n').unwrap();
        let (program, followed) = rest.split_once("//> write: ").unwrap_or((rest, ""));
        let followed = followed.split_once('\n').map(|(advice, rest)| {
            let (program, prints) = rest
                .split_once("//> prints:\n")
                .expect("it says what it prints");
            Followed {
                advice: advice.to_owned(),
                program: program.to_owned(),
                prints: prints.trim_end().to_owned(),
            }
        });
        Sample {
            title: title.to_owned(),
            program: format!("{shared}{program}"),
            followed,
        }
    };
    samples.split("//// ").map(sample).collect()
}
