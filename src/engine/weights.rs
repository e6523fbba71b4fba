//! The text files in `assets/weights`. Each line is a feature's name and its weight; a feature with no
//! line weighs nothing.

use std::collections::HashMap;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadWeights {
    #[error("line {0} does not end in a whole number from -32768 to 32767")]
    NoWeight(usize),
    #[error("line {0} names no feature of this game")]
    UnknownFeature(usize),
    #[error("line {0} names a feature for the second time")]
    Repeated(usize),
}

/// One weight for each of the names.
pub fn read_weights(names: &[String], text: &str) -> Result<Vec<i16>, BadWeights> {
    let indices: HashMap<&str, usize> = names.iter().map(String::as_str).zip(0..).collect();
    let mut weights = vec![None; names.len()];
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if line.is_empty() {
            continue;
        }
        let (name, weight) = line.rsplit_once(' ').ok_or(BadWeights::NoWeight(number))?;
        let weight = weight.parse().map_err(|_| BadWeights::NoWeight(number))?;
        let &index = indices
            .get(name)
            .ok_or(BadWeights::UnknownFeature(number))?;
        if weights[index].is_some() {
            return Err(BadWeights::Repeated(number));
        }
        weights[index] = Some(weight);
    }
    Ok(weights.into_iter().map(Option::unwrap_or_default).collect())
}

/// Leaves out the zeros, most of which belong to features that no position has.
#[cfg(any(test, feature = "lab"))]
pub fn write_weights(names: &[String], weights: &[i16]) -> String {
    let mut text = String::new();
    for (name, &weight) in names.iter().zip(weights) {
        if weight != 0 {
            text.push_str(&format!("{name} {weight}\n"));
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::rules::{Kind, WeightsFile};

    #[test]
    fn every_file_names_its_games_features_and_is_written_as_training_would() {
        for kind in Kind::all() {
            let names = kind.start().feature_names();
            assert_eq!(HashSet::<&String>::from_iter(&names).len(), names.len());
            if let WeightsFile::Linear(text) = kind.weights() {
                let weights = read_weights(&names, text).unwrap();
                assert!(write_weights(&names, &weights) == text, "{kind:?}");
            }
        }
    }

    #[test]
    fn weights_go_by_name_and_a_wrong_line_is_refused() {
        let names = ["tempo", "moves side=own", "lead"].map(String::from);
        let read = |text| read_weights(&names, text);
        assert_eq!(read("moves side=own -7\n\ntempo 3\n"), Ok(vec![3, -7, 0]));
        assert_eq!(read("tempo 3\nmoves 1"), Err(BadWeights::UnknownFeature(2)));
        assert_eq!(read("tempo 3\ntempo 3"), Err(BadWeights::Repeated(2)));
        assert_eq!(read("tempo"), Err(BadWeights::NoWeight(1)));
        assert_eq!(read("tempo 40000"), Err(BadWeights::NoWeight(1)));
    }
}
