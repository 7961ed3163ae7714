//! What gold buys.

use crate::setup::Outfit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Hat,
    Bomb,
    Dye,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Ware {
    /// Names its art, and stands for it in saved profiles.
    pub slug: &'static str,
    pub name: &'static str,
    pub slot: Slot,
    pub price: u64,
}

const fn ware(slot: Slot, slug: &'static str, name: &'static str, price: u64) -> Ware {
    Ware { slug, name, slot, price }
}

pub static WARES: [Ware; 15] = [
    ware(Slot::Hat, "feather", "Feather cap", 60),
    ware(Slot::Hat, "jester", "Jester's cap", 150),
    ware(Slot::Hat, "wizard", "Wizard's hat", 250),
    ware(Slot::Hat, "halo", "Halo", 400),
    ware(Slot::Hat, "crown", "Crown", 800),
    ware(Slot::Bomb, "keg", "Powder keg", 80),
    ware(Slot::Bomb, "pumpkin", "Pumpkin", 150),
    ware(Slot::Bomb, "spiked", "Morning star", 250),
    ware(Slot::Bomb, "skull", "Skull bomb", 400),
    ware(Slot::Bomb, "gilded", "Gilded bomb", 700),
    ware(Slot::Dye, "lime", "Lime dye", 50),
    ware(Slot::Dye, "umber", "Umber dye", 100),
    ware(Slot::Dye, "frost", "Frost dye", 200),
    ware(Slot::Dye, "wine", "Wine dye", 300),
    ware(Slot::Dye, "midnight", "Midnight dye", 500),
];

impl Outfit {
    /// Without anything that the shop does not sell.
    pub fn known(&self) -> Outfit {
        let mut known = Outfit::default();
        WARES.iter().filter(|ware| self.wears(ware)).for_each(|ware| known.set(ware, true));
        known
    }

    pub fn wears(&self, ware: &Ware) -> bool {
        [&self.hat, &self.bomb, &self.dye][ware.slot as usize].as_deref() == Some(ware.slug)
    }

    pub fn set(&mut self, ware: &Ware, on: bool) {
        let slots = [&mut self.hat, &mut self.bomb, &mut self.dye];
        *slots[ware.slot as usize] = on.then(|| ware.slug.to_owned());
    }
}
