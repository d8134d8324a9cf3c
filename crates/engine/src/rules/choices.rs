//! The values of the rules that are not plain numbers. Their numbers are stored on boards.

/// What left and right mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steering {
    /// The snake goes the way you push.
    FourWay = 0,
    /// Left and right are the snake's own, as with a steering wheel.
    Relative = 1,
}

/// Where the score stands above the play area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScorePlace {
    /// At the left edge.
    Left = 0,
    /// In the middle.
    Centre = 1,
    /// At the right edge.
    Right = 2,
    /// Shown only when the game is over.
    Hidden = 3,
}

/// The size of the score's letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreSize {
    /// Thin, seven pixels high.
    Small = 0,
    /// Bold, seven pixels high.
    Medium = 1,
    /// Fourteen pixels high.
    Large = 2,
}
