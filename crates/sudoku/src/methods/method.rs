use serde::{Deserialize, Serialize};

use crate::{Rating, Technique};

macro_rules! methods {
    ($($method:ident, $name:literal, $rating:literal;)*) => {
        /// Any technique: one that grades a puzzle, or one of the wider set that hints and lessons
        /// draw on too.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Method {
            Graded(Technique),
            $($method,)*
        }

        impl Method {
            /// Its name in addresses and in the command's output, such as `w-wing`.
            pub const fn name(self) -> &'static str {
                match self {
                    Self::Graded(technique) => technique.name(),
                    $(Self::$method => $name,)*
                }
            }

            /// The rating of its simplest form. Where Sukaku Explainer lacks the technique, it is
            /// that of its nearest relative there.
            pub fn rating(self) -> Rating {
                match self {
                    Self::Graded(technique) => technique.rating(),
                    $(Self::$method => Rating($rating),)*
                }
            }
        }
    };
}

methods! {
    RemotePair, "remote-pair", 40;
    EmptyRectangle, "empty-rectangle", 43;
    WWing, "w-wing", 44;
    HiddenRectangle, "hidden-rectangle", 45;
    AvoidableRectangle, "avoidable-rectangle", 45;
    FinnedXWing, "finned-x-wing", 43;
    FinnedSwordfish, "finned-swordfish", 52;
    FinnedJellyfish, "finned-jellyfish", 54;
    SimpleColouring, "simple-colouring", 66;
    MultiColouring, "multi-colouring", 66;
    SueDeCoq, "sue-de-coq", 66;
    GroupedChain, "grouped-chain", 73;
    AlsXz, "als-xz", 75;
    AlsXyWing, "als-xy-wing", 78;
    AlsChain, "als-chain", 80;
    DeathBlossom, "death-blossom", 80;
    Nishio, "nishio", 75;
    DynamicForcingChains, "dynamic-forcing-chains", 85;
}

impl Method {
    /// Every technique, in the order that a person finds easiest. Hints follow it.
    #[rustfmt::skip]
    pub const ALL: &[Self] = {
        use Method::*;
        use Technique::*;
        &[
            Graded(LastCell), Graded(HiddenSingleInBox), Graded(HiddenSingleInLine),
            Graded(DirectPointing), Graded(DirectClaiming), Graded(DirectHiddenPair),
            Graded(NakedSingle), Graded(DirectHiddenTriple),
            Graded(Pointing), Graded(Claiming), Graded(NakedPair), Graded(XWing), Graded(HiddenPair),
            Graded(NakedTriple), Graded(Swordfish), Graded(HiddenTriple),
            RemotePair, Graded(Skyscraper), Graded(TwoStringKite), Graded(TurbotFish),
            Graded(XyWing), EmptyRectangle, WWing, Graded(XyzWing),
            Graded(UniqueRectangle), Graded(NakedQuad), Graded(Jellyfish), Graded(HiddenQuad),
            Graded(UniqueLoop), Graded(Bug), HiddenRectangle, AvoidableRectangle,
            FinnedXWing, Graded(GroupedTurbotFish), Graded(WxyzWing), FinnedSwordfish, FinnedJellyfish,
            SimpleColouring, MultiColouring, SueDeCoq,
            Graded(XChain), Graded(XyChain), Graded(Cycle), Graded(AlternatingChain), GroupedChain,
            AlsXz, AlsXyWing, AlsChain, DeathBlossom,
            Graded(CellForcingChains), Graded(UnitForcingChains), Nishio, DynamicForcingChains,
        ]
    };

    pub fn named(name: &str) -> Option<Self> {
        (Self::ALL.iter().copied()).find(|method| method.name() == name)
    }

    /// Whether it argues from the puzzle's having one solution.
    pub fn assumes_one_solution(self) -> bool {
        use Technique::*;
        matches!(
            self,
            Self::Graded(UniqueRectangle | UniqueLoop | Bug)
                | Self::HiddenRectangle
                | Self::AvoidableRectangle
        )
    }
}

impl From<Technique> for Method {
    fn from(technique: Technique) -> Self {
        Self::Graded(technique)
    }
}
