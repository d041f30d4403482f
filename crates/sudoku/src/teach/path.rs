//! The order in which the techniques are taught. It follows their families, where ratings follow
//! Sukaku Explainer.

use super::exercise::Exercise;
use crate::{
    Kind,
    Technique::{self, *},
};

pub struct Chapter {
    pub name: &'static str,
    /// A drill is a position where nothing from an earlier tier applies. Techniques share a tier
    /// where one nearly always comes with the other.
    tiers: &'static [&'static [Technique]],
}

/// The chapters that follow the first lesson. Those of the other kinds build only on the first.
#[rustfmt::skip]
pub const CHAPTERS: &[Chapter] = &[
    Chapter { name: "singles", tiers: &[
        &[LastCell],
        &[HiddenSingleInBox],
        &[HiddenSingleInLine],
        &[NakedSingle],
    ] },
    Chapter { name: "direct", tiers: &[
        &[DirectPointing, DirectClaiming],
        &[DirectHiddenPair],
        &[DirectHiddenTriple],
    ] },
    Chapter { name: "locked", tiers: &[
        &[Pointing],
        &[Claiming],
    ] },
    Chapter { name: "sets", tiers: &[
        &[NakedPair],
        &[HiddenPair],
        &[NakedTriple],
        &[HiddenTriple],
        &[NakedQuad, HiddenQuad],
    ] },
    Chapter { name: "fish", tiers: &[
        &[XWing],
        &[Swordfish],
        &[Jellyfish],
    ] },
    Chapter { name: "turbots", tiers: &[
        &[Skyscraper, RemotePair],
        &[TwoStringKite, TurbotFish],
        &[EmptyRectangle],
    ] },
    Chapter { name: "wings", tiers: &[
        &[XyWing],
        &[WWing],
        &[XyzWing],
        &[WxyzWing, SueDeCoq],
    ] },
    Chapter { name: "uniqueness", tiers: &[
        &[UniqueRectangle],
        &[UniqueLoop],
        &[Bug],
        &[HiddenRectangle, AvoidableRectangle],
    ] },
    Chapter { name: "fins", tiers: &[
        &[FinnedXWing, GroupedTurbotFish],
        &[FinnedSwordfish, FinnedJellyfish],
    ] },
    Chapter { name: "colouring", tiers: &[
        &[SimpleColouring, MultiColouring],
    ] },
    Chapter { name: "chains", tiers: &[
        &[XChain, XyChain, Cycle],
        &[AlternatingChain],
        &[GroupedChain],
    ] },
    Chapter { name: "almost-locked", tiers: &[
        &[AlsXz],
        &[AlsXyWing, AlsChain, DeathBlossom],
    ] },
    Chapter { name: "forcing", tiers: &[
        &[CellForcingChains, UnitForcingChains, Nishio, DynamicForcingChains],
    ] },
    Chapter { name: "killer", tiers: &[
        &[CageLastCell],
        &[OneCombination],
        &[CageCombinations],
        &[CagePointing],
        &[RuleOf45],
        &[RuleOf45Wide],
        &[RuleOf45Cells],
    ] },
    Chapter { name: "x", tiers: &[
        &[HiddenSingleOnDiagonal],
        &[Crossover],
    ] },
    Chapter { name: "jigsaw", tiers: &[
        &[Leftovers],
    ] },
];

/// The ladder of a Rush.
#[rustfmt::skip]
pub const RUSH: &[Exercise] = {
    use Exercise::Technique as Of;
    &[
        Of(LastCell), Of(HiddenSingleInBox), Of(HiddenSingleInBox), Of(HiddenSingleInBox),
        Of(HiddenSingleInBox), Of(HiddenSingleInLine), Of(HiddenSingleInLine),
        Of(HiddenSingleInLine), Of(NakedSingle), Of(NakedSingle), Of(DirectPointing),
        Of(DirectHiddenPair), Of(Pointing), Of(Claiming), Of(NakedPair), Of(HiddenPair),
        Of(NakedTriple), Of(XWing), Of(Skyscraper), Of(XyWing),
    ]
};

impl Chapter {
    pub fn techniques(&self) -> impl Iterator<Item = Technique> + use<> {
        self.tiers.iter().copied().flatten().copied()
    }
}

pub fn tiers() -> impl Iterator<Item = &'static [Technique]> {
    CHAPTERS.iter().flat_map(|chapter| chapter.tiers).copied()
}

/// The techniques of the tiers before this one's, on which it builds.
pub fn before(technique: Technique) -> Vec<Technique> {
    let earlier = tiers().take_while(|tier| !tier.contains(&technique));
    let is_built_on = |&other: &Technique| match technique.kind() {
        Kind::Classic => true,
        kind => other.kind() == kind || CHAPTERS[0].techniques().any(|first| first == other),
    };
    earlier.flatten().copied().filter(is_built_on).collect()
}
