//! The shop's wares: the hats, bomb skins and dyes that gold buys.

use powderkeg_sim::setup::Outfit;
use powderkeg_sim::wages::LEAST_WAGE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WareKind {
    Hat,
    Bomb,
    Dye,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Ware {
    /// Identifies the ware in the art files and in saved profiles.
    pub slug: &'static str,
    pub name: &'static str,
    pub kind: WareKind,
    pub price: u64,
}

const fn ware(kind: WareKind, slug: &'static str, name: &'static str, price: u64) -> Ware {
    Ware { slug, name, kind, price }
}

pub static WARES: [Ware; 15] = [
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
];

impl Ware {
    pub fn find(slug: &str) -> Option<&'static Ware> {
        WARES.iter().find(|ware| ware.slug == slug)
    }

    pub fn is_worn(&self, outfit: &Outfit) -> bool {
        [&outfit.hat, &outfit.bomb, &outfit.dye][self.kind as usize].as_deref() == Some(self.slug)
    }

    pub fn set_worn(&self, outfit: &mut Outfit, on: bool) {
        let places = [&mut outfit.hat, &mut outfit.bomb, &mut outfit.dye];
        *places[self.kind as usize] = on.then(|| self.slug.to_owned());
    }
}
