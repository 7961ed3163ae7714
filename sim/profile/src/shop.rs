//! The shop's wares: hats, bomb skins, dyes, victory poses and taunts.

use powderkeg_sim::feats::Feat;
use powderkeg_sim::setup::Outfit;
use powderkeg_sim::wages::LEAST_WAGE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WareKind {
    Hat,
    Bomb,
    Dye,
    Pose,
    Taunt,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Ware {
    /// Identifies the ware in the art files and in saved profiles.
    pub slug: &'static str,
    pub name: &'static str,
    pub kind: WareKind,
    pub cost: Cost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Gold(u64),
    /// It cannot be bought, and belongs to whoever has won the feat with this slug.
    Feat(&'static str),
}

const fn ware(kind: WareKind, slug: &'static str, name: &'static str, price: u64) -> Ware {
    Ware { slug, name, kind, cost: Cost::Gold(price) }
}

const fn prize(kind: WareKind, slug: &'static str, name: &'static str, feat: &'static str) -> Ware {
    Ware { slug, name, kind, cost: Cost::Feat(feat) }
}

pub static WARES: [Ware; 30] = [
    // Anyone can buy this one after their first match.
    ware(WareKind::Hat, "feather", "Feather cap", LEAST_WAGE as u64),
    ware(WareKind::Hat, "jester", "Jester's cap", 150),
    ware(WareKind::Hat, "wizard", "Wizard's hat", 250),
    ware(WareKind::Hat, "halo", "Halo", 400),
    ware(WareKind::Hat, "crown", "Top hat", 800),
    ware(WareKind::Bomb, "keg", "Powder keg", 80),
    ware(WareKind::Bomb, "pumpkin", "Pumpkin", 150),
    ware(WareKind::Bomb, "spiked", "Morning star", 250),
    ware(WareKind::Bomb, "skull", "Skull bomb", 400),
    ware(WareKind::Bomb, "gilded", "Gilded bomb", 700),
    ware(WareKind::Dye, "lime", "Lime dye", 50),
    ware(WareKind::Dye, "umber", "Umber dye", 100),
    ware(WareKind::Dye, "frost", "Frost dye", 200),
    ware(WareKind::Dye, "wine", "Wine dye", 300),
    ware(WareKind::Dye, "midnight", "Midnight dye", 500),
    ware(WareKind::Pose, "bow", "Bow", 60),
    ware(WareKind::Pose, "twirl", "Twirl", 120),
    ware(WareKind::Pose, "backflip", "Backflip", 350),
    prize(WareKind::Pose, "juggle", "Juggle", "throw"),
    prize(WareKind::Pose, "fireworks", "Fireworks", "cup"),
    ware(WareKind::Taunt, "wave", "Wave", 55),
    ware(WareKind::Taunt, "giggle", "Giggle", 110),
    ware(WareKind::Taunt, "jig", "Jig", 220),
    prize(WareKind::Taunt, "yawn", "Yawn", "peace"),
    prize(WareKind::Taunt, "raspberry", "Raspberry", "revenge"),
    prize(WareKind::Hat, "toadstool", "Toadstool", "secret"),
    prize(WareKind::Hat, "pirate", "Pirate's hat", "gold"),
    prize(WareKind::Hat, "horns", "Horned helm", "hard_boss"),
    prize(WareKind::Bomb, "melon", "Melon", "chain"),
    prize(WareKind::Bomb, "eyeball", "Eyeball", "ambush"),
];

impl Ware {
    pub fn find(slug: &str) -> Option<&'static Ware> {
        WARES.iter().find(|ware| ware.slug == slug)
    }

    pub fn prize_for(feat: &Feat) -> Option<&'static Ware> {
        WARES.iter().find(|ware| ware.cost == Cost::Feat(feat.slug))
    }

    /// None for a prize.
    pub fn price(&self) -> Option<u64> {
        if let Cost::Gold(price) = self.cost { Some(price) } else { None }
    }

    /// The feat that wins it, if it is a prize.
    pub fn feat(&self) -> Option<&'static Feat> {
        if let Cost::Feat(slug) = self.cost { Feat::find(slug) } else { None }
    }

    pub fn is_worn(&self, outfit: &Outfit) -> bool {
        let Outfit { hat, bomb, dye, pose, taunt } = outfit;
        [hat, bomb, dye, pose, taunt][self.kind as usize].as_deref() == Some(self.slug)
    }

    pub fn set_worn(&self, outfit: &mut Outfit, on: bool) {
        let Outfit { hat, bomb, dye, pose, taunt } = outfit;
        *[hat, bomb, dye, pose, taunt][self.kind as usize] = on.then(|| self.slug.to_owned());
    }
}
