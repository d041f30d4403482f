//! The order in which the techniques are taught. It follows their families, where ratings follow
//! Sukaku Explainer.

use crate::{
    Technique::*,
    methods::Method::{self, *},
};

pub struct Chapter {
    pub name: &'static str,
    /// A drill is a position where nothing from an earlier tier applies. Techniques share a tier
    /// where one nearly always comes with the other.
    tiers: &'static [&'static [Method]],
}

/// The chapters that follow the first lesson.
#[rustfmt::skip]
pub const CHAPTERS: &[Chapter] = &[
    Chapter { name: "singles", tiers: &[
        &[Graded(LastCell)],
        &[Graded(HiddenSingleInBox)],
        &[Graded(HiddenSingleInLine)],
        &[Graded(NakedSingle)],
    ] },
    Chapter { name: "direct", tiers: &[
        &[Graded(DirectPointing), Graded(DirectClaiming)],
        &[Graded(DirectHiddenPair)],
        &[Graded(DirectHiddenTriple)],
    ] },
    Chapter { name: "locked", tiers: &[
        &[Graded(Pointing)],
        &[Graded(Claiming)],
    ] },
    Chapter { name: "sets", tiers: &[
        &[Graded(NakedPair)],
        &[Graded(HiddenPair)],
        &[Graded(NakedTriple)],
        &[Graded(HiddenTriple)],
        &[Graded(NakedQuad), Graded(HiddenQuad)],
    ] },
    Chapter { name: "fish", tiers: &[
        &[Graded(XWing)],
        &[Graded(Swordfish)],
        &[Graded(Jellyfish)],
    ] },
    Chapter { name: "turbots", tiers: &[
        &[Graded(Skyscraper), RemotePair],
        &[Graded(TwoStringKite), Graded(TurbotFish)],
        &[EmptyRectangle],
    ] },
    Chapter { name: "wings", tiers: &[
        &[Graded(XyWing)],
        &[WWing],
        &[Graded(XyzWing)],
        &[Graded(WxyzWing), SueDeCoq],
    ] },
    Chapter { name: "uniqueness", tiers: &[
        &[Graded(UniqueRectangle)],
        &[Graded(UniqueLoop)],
        &[Graded(Bug)],
        &[HiddenRectangle, AvoidableRectangle],
    ] },
    Chapter { name: "fins", tiers: &[
        &[FinnedXWing, Graded(GroupedTurbotFish)],
        &[FinnedSwordfish, FinnedJellyfish],
    ] },
    Chapter { name: "colouring", tiers: &[
        &[SimpleColouring, MultiColouring],
    ] },
    Chapter { name: "chains", tiers: &[
        &[Graded(XChain), Graded(XyChain), Graded(Cycle)],
        &[Graded(AlternatingChain)],
        &[GroupedChain],
    ] },
    Chapter { name: "almost-locked", tiers: &[
        &[AlsXz],
        &[AlsXyWing, AlsChain, DeathBlossom],
    ] },
    Chapter { name: "forcing", tiers: &[
        &[Graded(CellForcingChains), Graded(UnitForcingChains), Nishio, DynamicForcingChains],
    ] },
];

impl Chapter {
    pub fn techniques(&self) -> impl Iterator<Item = Method> + use<> {
        self.tiers.iter().copied().flatten().copied()
    }
}

pub fn tiers() -> impl Iterator<Item = &'static [Method]> {
    CHAPTERS.iter().flat_map(|chapter| chapter.tiers).copied()
}

/// The techniques of the tiers before this one's.
pub fn before(technique: Method) -> Vec<Method> {
    let earlier = tiers().take_while(|tier| !tier.contains(&technique));
    earlier.flatten().copied().collect()
}
