//! The languages of a question: which words say nothing, and which endings do not count.

use rust_stemmers::{Algorithm, Stemmer};

const ENGLISH_STOP_WORDS: &str = "\
    able about actually all already also always am an and another any anything are as at be been \
    before being best between but by can cannot could did difference do does doesn doing don each \
    equivalent even ever every example explain for from get give go goes going got happen happens \
    has have having help here how if in inside instead into is isn it its itself java just keyword \
    know let like look make may me mean might more most much must my need no not now of on one or \
    our out own please possible put python really right rust seem should simple simply so some \
    something statement still such tell than that the their them then there these they thing this \
    those through to too understand us use used using versus very vs want was way we were what \
    when where whether which who whose why will with without won work works would yet you \
    your";

const SPANISH_STOP_WORDS: &str = "\
    ahora al algo alguien algun alguna algunos ante antes aparece aqui asi aun ayuda bien cada \
    como con cosa cosas cual cuales cuando cuanta cuantas cuanto cuantos da de debe deben deberia \
    debo decir deja del dentro desde dice diferencia diferencias donde ejemplo el ella ellos en \
    entender entiendo entre equivale equivalente era es esa ese esta estan estar estas este esto \
    estos estoy existe existen explica explicame favor forma funciona funcionan ha hace hacen \
    hacer hacerlo haga hago han hay haya he hecho la las le lo los manera mas me mejor mi mis \
    mucho muy nada necesita necesito ni no nos nunca obtener otra otras otro otros para pero poder \
    podria pone poner pongo por porque posible propia propias propio propios pueda puede pueden \
    puedo que quien quiere quiero saber sale se sea sean segun ser seria si sido siempre significa \
    sin sirve sirven sobre son su sus tal tambien tan tendria tener tenga tengan tengo tiene \
    tienen toda todas todo todos tu un una unas uno unos usa usan usando usar usarla usarlo uso \
    utiliza utilizan utilizando utilizar utilizo va van veo ver vez voy ya";

const CATALAN_STOP_WORDS: &str = "\
    abans aixo ajuda al algun alguna algunes alguns alhora als altra altre altres amb apareix \
    aquest aquesta aquestes aquests ara be cada cal cap com cosa coses de deixa del dels des \
    diferencia diferencies dins dir diu el ell ells els em en ens entenc entendre entre equival \
    equivalent era es esta estan estar estic exemple existeix explica fa faci faig fan fer fet \
    forma funciona funcionar funcionen ha hagi haig han hauria he hi ho ja la les li lo mai manera \
    mes meu meus meva meves millor molt necessito ni no obtenir on pel pels per pero perque poden \
    poder podria posar poso possible pot propi propia propies propis puc pugi pugui qual quan \
    quant quanta quantes quants que qui quin quina quines quins res saber se segons sempre sense \
    ser sera serveix serveixen servir seu seus seva seves si significa sigui siguin sobre son surt \
    tambe tan te tenen tenir tinc tingui tinguin tot tota totes tots un una unes uns usa usar \
    utilitza utilitzant utilitzar utilitzo va van vegada veure vol vull";

/// What Spanish and Catalan add to a stem, apart from vowels and the plural's `s`.
const ENDINGS: [&str; 24] = [
    "acion", "ion", "aci", "eix", "and", "end", "ant", "int", "arl", "erl", "irl", "ars", "irs",
    "ar", "er", "ir", "an", "en", "am", "em", "ad", "id", "at", "it",
];

/// Spellings that change as a word is inflected, as in `devolver` and `devuelve`.
const SPELLING_CHANGES: [(&str, &str); 5] = [
    ("qu", "c"),
    ("gu", "g"),
    ("z", "c"),
    ("ie", "e"),
    ("ue", "o"),
];

const SHORTEST_STEM: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Language {
    English,
    Spanish,
    Catalan,
}

/// The methods take a word in lower case and without accents.
impl Language {
    /// In the order of the glossary's columns.
    pub const ALL: [Self; 3] = [Self::English, Self::Spanish, Self::Catalan];

    pub fn stop_words(self) -> impl Iterator<Item = &'static str> {
        let words = match self {
            Self::English => ENGLISH_STOP_WORDS,
            Self::Spanish => SPANISH_STOP_WORDS,
            Self::Catalan => CATALAN_STOP_WORDS,
        };
        words.split(' ')
    }

    /// What `override` and `overriding` have in common, or `hereda` and `heredar`.
    pub fn stem(self, word: &str) -> String {
        if self == Self::English {
            return Stemmer::create(Algorithm::English).stem(word).into_owned();
        }
        // The crate has no Catalan, and its Spanish needs the accents that students leave out.
        let mut stem = word
            .strip_suffix('s')
            .filter(|stem| stem.len() >= SHORTEST_STEM)
            .unwrap_or(word)
            .to_owned();
        for (spelling, usual) in SPELLING_CHANGES {
            stem = stem.replace(spelling, usual);
        }
        while let Some(length) = ENDINGS
            .iter()
            .chain(&["a", "e", "i", "o"])
            .filter_map(|ending| stem.strip_suffix(ending).map(str::len))
            .find(|&length| length >= SHORTEST_STEM)
        {
            stem.truncate(length);
        }
        stem
    }
}

#[cfg(test)]
mod tests {
    use super::Language::Spanish;

    #[test]
    fn the_forms_of_a_word_share_a_stem() {
        for forms in [
            "devolver devuelve devolviendo devolverlo",
            "comparar comparacion comparaciones comparacio comparo",
            "convertir convierto converteixo",
            "excepcio excepcions excepciones",
            "privat privada privats privades",
        ] {
            let mut stems: Vec<_> = forms.split(' ').map(|word| Spanish.stem(word)).collect();
            stems.dedup();
            assert_eq!(stems.len(), 1, "{stems:?}");
        }
    }
}
