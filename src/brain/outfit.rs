//! What a pet wears. It has no effect on a run.

/// Where a garment is worn, in the order that they are painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BodyPart {
    Back,
    Neck,
    Face,
    Head,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Garment {
    PartyHat,
    ChefsHat,
    Medal,
    Sunglasses,
    Cape,
    BowTie,
    Flower,
    Balloon,
    Scarf,
    Glasses,
    WizardHat,
    Feelers,
    HardHat,
    Mask,
    Moustache,
    Crown,
    Sprout,
    Bandana,
    SunHat,
    Rosette,
    Backpack,
    Goggles,
    Bell,
}

impl Garment {
    pub const ALL: [Self; 23] = [
        Self::PartyHat,
        Self::ChefsHat,
        Self::Medal,
        Self::Sunglasses,
        Self::Cape,
        Self::BowTie,
        Self::Flower,
        Self::Balloon,
        Self::Scarf,
        Self::Glasses,
        Self::WizardHat,
        Self::Feelers,
        Self::HardHat,
        Self::Mask,
        Self::Moustache,
        Self::Crown,
        Self::Sprout,
        Self::Bandana,
        Self::SunHat,
        Self::Rosette,
        Self::Backpack,
        Self::Goggles,
        Self::Bell,
    ];

    /// As files write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::PartyHat => "party hat",
            Self::ChefsHat => "chef hat",
            Self::Medal => "medal",
            Self::Sunglasses => "sunglasses",
            Self::Cape => "cape",
            Self::BowTie => "bow tie",
            Self::Flower => "flower",
            Self::Balloon => "balloon",
            Self::Scarf => "scarf",
            Self::Glasses => "glasses",
            Self::WizardHat => "wizard hat",
            Self::Feelers => "feelers",
            Self::HardHat => "hard hat",
            Self::Mask => "mask",
            Self::Moustache => "moustache",
            Self::Crown => "crown",
            Self::Sprout => "sprout",
            Self::Bandana => "bandana",
            Self::SunHat => "sun hat",
            Self::Rosette => "rosette",
            Self::Backpack => "backpack",
            Self::Goggles => "goggles",
            Self::Bell => "bell",
        }
    }

    pub fn worn_on(self) -> BodyPart {
        match self {
            Self::Cape | Self::Balloon | Self::Backpack => BodyPart::Back,
            Self::Medal | Self::BowTie | Self::Scarf | Self::Bandana | Self::Rosette | Self::Bell => {
                BodyPart::Neck
            }
            Self::Sunglasses | Self::Glasses | Self::Mask | Self::Moustache | Self::Goggles => BodyPart::Face,
            Self::PartyHat
            | Self::ChefsHat
            | Self::Flower
            | Self::WizardHat
            | Self::Feelers
            | Self::HardHat
            | Self::Crown
            | Self::Sprout
            | Self::SunHat => BodyPart::Head,
        }
    }
}

/// At most one garment on each part of the body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outfit {
    back: Option<Garment>,
    neck: Option<Garment>,
    face: Option<Garment>,
    head: Option<Garment>,
}

impl Outfit {
    fn place(&mut self, part: BodyPart) -> &mut Option<Garment> {
        match part {
            BodyPart::Back => &mut self.back,
            BodyPart::Neck => &mut self.neck,
            BodyPart::Face => &mut self.face,
            BodyPart::Head => &mut self.head,
        }
    }

    pub fn on(mut self, part: BodyPart) -> Option<Garment> {
        *self.place(part)
    }

    pub fn has(self, garment: Garment) -> bool {
        self.on(garment.worn_on()) == Some(garment)
    }

    /// The garment takes the place of any other on that part of the body.
    pub fn with(mut self, garment: Garment) -> Self {
        *self.place(garment.worn_on()) = Some(garment);
        self
    }

    pub fn without(mut self, garment: Garment) -> Self {
        self.place(garment.worn_on()).take_if(|worn| *worn == garment);
        self
    }

    pub fn garments(self) -> impl Iterator<Item = Garment> {
        [self.head, self.face, self.neck, self.back].into_iter().flatten()
    }
}

impl FromIterator<Garment> for Outfit {
    fn from_iter<T: IntoIterator<Item = Garment>>(garments: T) -> Self {
        garments.into_iter().fold(Self::default(), Self::with)
    }
}
