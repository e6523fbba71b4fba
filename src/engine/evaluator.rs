//! What a position is worth at a glance: its features times their weights, and the network's
//! correction.

use super::network::{Accumulator, Inputs, Network, Shape, WrongSize};
use super::weights::{BadWeights, read_weights};
use crate::rules::{Features, Kind, Tree, WeightsFile};

#[derive(Debug, thiserror::Error)]
pub enum BadKnowledge {
    #[error(transparent)]
    Weights(#[from] BadWeights),
    #[error(transparent)]
    Network(#[from] WrongSize),
}

/// All that self-play has taught about one game.
pub struct Knowledge {
    /// One for each feature.
    pub weights: Vec<i16>,
    pub network: Option<Network>,
}

impl Knowledge {
    pub fn read(kind: Kind, file: WeightsFile) -> Result<Knowledge, BadKnowledge> {
        Ok(match file {
            WeightsFile::Linear(text) => Knowledge {
                weights: read_weights(&kind.start().feature_names(), text)?,
                network: None,
            },
            WeightsFile::Network(bytes) => {
                let (weights, network) = Network::read(shape_of(kind), bytes)?;
                Knowledge {
                    weights,
                    network: Some(network),
                }
            }
        })
    }
}

pub fn shape_of(kind: Kind) -> Shape {
    let game = kind.start();
    Shape {
        features: game.feature_names().len(),
        roles: game.tree().placed_roles(),
    }
}

/// Evaluates the positions of one search.
pub struct Evaluator<'a> {
    knowledge: &'a Knowledge,
    accumulator: Accumulator,
    features: Features,
}

impl<'a> Evaluator<'a> {
    pub fn new(knowledge: &'a Knowledge) -> Evaluator<'a> {
        Evaluator {
            knowledge,
            accumulator: Accumulator::default(),
            features: Features::new(),
        }
    }

    /// In points, for the side to move.
    #[inline]
    pub fn evaluate(&mut self, tree: &dyn Tree) -> i32 {
        tree.list_features(&mut self.features);
        let mut score = 0;
        for feature in &self.features {
            let weight = self.knowledge.weights[usize::from(feature.number)];
            score += i32::from(weight) * i32::from(feature.amount);
        }
        if let Some(network) = &self.knowledge.network {
            let inputs = Inputs {
                turn: tree.turn(),
                placement: tree.placement(),
                features: &self.features,
            };
            score += network.correction(&mut self.accumulator, &inputs);
        }
        score
    }
}
