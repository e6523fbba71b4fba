//! The rules of Gounki that a move can break.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::rules::board::Square;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "key", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    Backwards {
        from: Square,
        to: Square,
    },
    RoundStep {
        from: Square,
    },
    SquareStep {
        from: Square,
    },
    OutOfReach {
        from: Square,
        to: Square,
        rounds: u8,
        squares: u8,
    },
    EdgeTooFar {
        from: Square,
    },
    Blocked {
        from: Square,
        by: Square,
    },
    Crowded {
        square: Square,
        height: u8,
    },
    DeploySingle {
        from: Square,
    },
    DeployCount {
        from: Square,
        height: u8,
        given: usize,
    },
    DeployLine {
        from: Square,
    },
    DeployOnEnemy {
        square: Square,
    },
}
