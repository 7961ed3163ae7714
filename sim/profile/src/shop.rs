//! The shop's wares: hats, bomb skins, dyes, victory poses and taunts.

use powderkeg_sim::feats::Feat;
use powderkeg_sim::setup::Outfit;
use powderkeg_sim::wages::LEAST_WAGE;
use powderkeg_words::Text;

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
    pub kind: WareKind,
    pub cost: Cost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Gold(u64),
    /// It cannot be bought, and belongs to whoever has won the feat with this slug.
    Feat(&'static str),
}

const fn ware(kind: WareKind, slug: &'static str, price: u64) -> Ware {
    Ware { slug, kind, cost: Cost::Gold(price) }
}

const fn prize(kind: WareKind, slug: &'static str, feat: &'static str) -> Ware {
    Ware { slug, kind, cost: Cost::Feat(feat) }
}

pub static WARES: [Ware; 30] = [
    // Anyone can buy this one after their first match.
    ware(WareKind::Hat, "feather", LEAST_WAGE as u64),
    ware(WareKind::Hat, "jester", 150),
    ware(WareKind::Hat, "wizard", 250),
    ware(WareKind::Hat, "halo", 400),
    ware(WareKind::Hat, "crown", 800),
    ware(WareKind::Bomb, "keg", 80),
    ware(WareKind::Bomb, "pumpkin", 150),
    ware(WareKind::Bomb, "spiked", 250),
    ware(WareKind::Bomb, "skull", 400),
    ware(WareKind::Bomb, "gilded", 700),
    ware(WareKind::Dye, "lime", 50),
    ware(WareKind::Dye, "umber", 100),
    ware(WareKind::Dye, "frost", 200),
    ware(WareKind::Dye, "wine", 300),
    ware(WareKind::Dye, "midnight", 500),
    ware(WareKind::Pose, "bow", 60),
    ware(WareKind::Pose, "twirl", 120),
    ware(WareKind::Pose, "backflip", 350),
    prize(WareKind::Pose, "juggle", "throw"),
    prize(WareKind::Pose, "fireworks", "cup"),
    ware(WareKind::Taunt, "wave", 55),
    ware(WareKind::Taunt, "giggle", 110),
    ware(WareKind::Taunt, "jig", 220),
    prize(WareKind::Taunt, "yawn", "peace"),
    prize(WareKind::Taunt, "raspberry", "revenge"),
    prize(WareKind::Hat, "toadstool", "secret"),
    prize(WareKind::Hat, "pirate", "gold"),
    prize(WareKind::Hat, "horns", "hard_boss"),
    prize(WareKind::Bomb, "melon", "chain"),
    prize(WareKind::Bomb, "eyeball", "ambush"),
];

impl Ware {
    pub fn find(slug: &str) -> Option<&'static Ware> {
        WARES.iter().find(|ware| ware.slug == slug)
    }

    pub fn prize_for(feat: &Feat) -> Option<&'static Ware> {
        WARES.iter().find(|ware| ware.cost == Cost::Feat(feat.slug))
    }

    pub fn name(&self) -> Text {
        Text::member("ware", self.slug)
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
