//! The languages of a question: which words say nothing, and which endings do not count.

use rust_stemmers::{Algorithm, Stemmer};

const ENGLISH_STOP_WORDS: &str = "\
    about all also am an and another any are as at be been best between but by can cannot could did \
    difference do does doesn don each equivalent example explain for from get give got has have how \
    if in inside instead into is isn it its java just keyword know let like make me mean my need no \
    not of on one only or other own please possible put python rust should so some something \
    statement than that the their them then there these they thing this to too use used using \
    versus vs want was way we what when where whether which who why will with without won work \
    works would write you your";

const SPANISH_STOP_WORDS: &str = "\
    al algo algun alguna cada como con cual cuales cuando da de debo deja del dentro desde diferencia \
    diferencias donde ejemplo el en entre equivale equivalente es esa ese esta estan este esto existe \
    existen explica forma funciona funcionan ha hace hacen hacer hago hay la las le lo los manera mas \
    me mejor mi mis necesito no obtener otra otro para pero poner pongo por porque propia propias \
    propio propios pueda puede pueden puedo que quiero saber sale se sea segun ser si significa sin \
    sirve sirven sobre solo son su sus tenga tener tengo tiene toda todas todo todos un una unas uno \
    unos usa usan usar uso utiliza utilizar va ya";

const CATALAN_STOP_WORDS: &str = "\
    aixo al algun alguna als altra altre amb aquest aquesta cada cal com de deixa del dels des \
    diferencia diferencies dins dir el els em en entre equival equivalent es esta exemple existeix \
    explica fa faig fan fer forma funciona funcionen ha haig he hi ho ja la les li lo manera mes meu \
    meus meva meves millor necessito no nomes obtenir on pel pels per pero perque posar poso pot \
    poden propi propia propies propis puc pugui quan que quin quina saber se segons sense ser \
    serveix serveixen servir seu seva si significa sigui sobre son surt te tenir tinc tingui tot \
    tota totes tots un una unes uns usar utilitza utilitzar va vol vull";

/// What Spanish and Catalan add to a stem, apart from vowels and the plural's `s`.
const ENDINGS: [&str; 24] = [
    "acion", "ion", "aci", "eix", "and", "end", "ant", "int", "arl", "erl", "irl", "ars", "irs", "ar", "er",
    "ir", "an", "en", "am", "em", "ad", "id", "at", "it",
];

/// Spellings that change as a word is inflected, as in `devolver` and `devuelve`.
const SPELLING_CHANGES: [(&str, &str); 5] =
    [("qu", "c"), ("gu", "g"), ("z", "c"), ("ie", "e"), ("ue", "o")];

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
        let mut stem = word.strip_suffix('s').unwrap_or(word).to_owned();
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
