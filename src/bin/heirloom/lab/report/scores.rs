//! Scores and results, in the words that the formats share.

use crate::lab::marks::{Mark, Marks, Status};

pub fn rounded(score: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    // Adding zero turns -0 into 0.
    (score * scale).round() / scale + 0.0
}

/// `2.33/4`.
pub fn out_of(score: f64, max_score: f64) -> String {
    format!("{}/{}", rounded(score, 2), rounded(max_score, 2))
}

/// For the student: `Passed 2 of 4. Score: 2.33/4.`, or why there is no mark.
pub fn summary(marks: &Marks) -> String {
    if let Some(error) = &marks.error {
        // In an error, what follows a semicolon is for the teacher.
        let cause = error.split(';').next().unwrap_or_default();
        return format!("Your work has no mark yet: {cause}");
    }
    let score = out_of(marks.score(), marks.max_score);
    let (passed, total) = (marks.passed(), marks.total);
    format!("Passed {passed} of {total}. Score: {score}.")
}

/// A starter that was handed back as it was. Its failure says nothing about the student.
pub fn is_untouched(mark: &Mark) -> bool {
    !mark.attempted && !matches!(mark.verdict.status, Status::Passed | Status::Missing)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_are_short() {
        assert_eq!(out_of(7.0 / 3.0, 0.1 + 0.2), "2.33/0.3");
        assert_eq!(out_of(-0.0, 24.0), "0/24");
    }
}
