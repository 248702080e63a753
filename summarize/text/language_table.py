"""The supported languages, each with the habits and phrases that no library lists."""

from collections.abc import Mapping
from dataclasses import dataclass, field


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def desk_names(**english: str) -> dict[str, str]:
    return {name: desk for desk, names in english.items() for name in names.split(", ")}


@dataclass(frozen=True)
class LanguageRow:
    """The defaults are the neutral path. Words are in lower case, but for abbreviations."""

    capital_nouns: bool = False  # A capital does not show that a word is a name.
    ordinal_stop: bool = False  # "am 10. Mai"
    abbreviations: frozenset[str] = frozenset()  # Those that spaCy lacks.
    # A sentence that opens with one of these leans on the sentence before it.
    connectives: frozenset[str] = frozenset()
    personal: frozenset[str] = frozenset()  # The writer speaks as "I", or to the reader.
    askers: frozenset[str] = frozenset()  # A title that opens with one explains, or teases.
    speech: frozenset[str] = frozenset()  # They give words to a speaker.
    replies: frozenset[str] = frozenset()  # They tell of a denial or an apology.
    name_links: frozenset[str] = frozenset()  # Small words that may stand inside a name.
    # A pattern for a publisher's own words in a title or teaser: "read more", "for subscribers".
    furniture: str = ""
    bare_teasers: bool = False  # Its papers set no full stop after a teaser.
    # From a desk or a title's label, with no accents, to the English name that the labellers know.
    desks: Mapping[str, str] = field(default_factory=dict)
    # These three find noun phrases where there is no parser. "del" is article and preposition.
    articles: frozenset[str] = frozenset()
    prepositions: frozenset[str] = frozenset()
    verb_ending: str = ""  # A pattern that few nouns and adjectives end in.


ROWS = {
    # English has patterns of its own for these, beside the code that uses them.
    "en": LanguageRow(),
    "de": LanguageRow(
        capital_nouns=True,
        ordinal_stop=True,
        abbreviations=word_set("Mill Dir Gen Min Kl Nov Sen"),
        connectives=word_set(
            """aber allerdings andere auch außerdem beide da dabei dadurch dafür dagegen daher
            damals damit danach dann daran darauf daraufhin darin darum darunter davon dazu denn
            dennoch deren deshalb dessen deswegen dies diese diesem diesen dieser dieses doch dort
            er hier ihm ihn ihnen ihr ihre ihrem ihren ihrer jedoch oder sein seine seinem seinen
            seiner sie so sondern stattdessen trotzdem und weitere zudem zuvor"""
        ),
        personal=word_set(
            "ich mich mir mein meine wir uns unser unsere unserem unseren unserer du dich dir euch"
        ),
        askers=word_set("darum so warum was welche wer weshalb wie wieso wo"),
        speech=word_set("sagt sagte sagen sagten laut zufolge erklärt erklärte teilte berichtet"),
        replies=word_set("bestreitet bestritt dementiert dementierte entschuldigt entschuldigte"),
        name_links=word_set("von van der den de zu am an im bin al"),
        furniture=r"Weiterlesen|Mehr lesen|Lesen Sie (?:hier )?mehr|Vor (?:weniger als )?\d+ Min"
        r"|[A-Z]{1,4}(?:\+| Plus)(?: \(abopflichtig[^)]*\))?",
        desks=desk_names(
            business="wirtschaft, finanzen, geld, unternehmen, borse, boerse",
            culture="kultur, feuilleton, unterhaltung, kino, musik, literatur, leute",
            science="wissen, wissenschaft, technik, digital, netzwelt",
            sport="sport, fussball, wintersport",
            world="ausland, international",
            opinion="meinung, kommentar, debatte, kolumne, gastbeitrag, glosse",
            analysis="analyse",
            live="liveblog, liveticker, newsblog",
            service="horoskop, ratgeber, kaufberater, rezepte, ratsel, gewinnzahlen",
            feature="reise, stil, leben, podcasts, interview",
        ),
    ),
    "es": LanguageRow(
        abbreviations=word_set("EE UU Sres Dres Mons Pte Tte Cnel Sta Sto art"),
        connectives=word_set(
            """además ahí allí ambas ambos aquí asimismo así aun ella ellas ello ellos entonces esa
            esas ese eso esos esta estas este esto estos igualmente le les lo luego otra otras otro
            otros pero su sus también tampoco y él"""
        ),
        personal=word_set(
            """yo me mi mis nos nosotros nuestra nuestras nuestro nuestros te tu tus tú vos usted
            conocé conoce conozca mirá mira descubrí descubre enterate entérate seguí"""
        ),
        askers=word_set("así cómo cuál cuáles cuándo cuánto cuántos dónde qué quién quiénes"),
        speech=word_set("dijo dice dijeron según afirmó aseguró señaló sostuvo informó explicó"),
        replies=word_set("niega negó negaron desmiente desmintió disculpas disculpó"),
        name_links=word_set("da de del la las los"),
        furniture="Leer más|Seguir leyendo|Leer la nota completa",
        bare_teasers=True,
        desks=desk_names(
            business="economia, finanzas, negocios, empresas, mercados",
            culture="cultura, espectaculos, entretenimiento, cine, musica, television",
            science="ciencia, tecnologia, tecno",
            sport="deportes, futbol, tenis",
            world="mundo, el mundo, internacional",
            opinion="opinion, editoriales, columnistas",
            analysis="analisis",
            live="en vivo, en directo, minuto a minuto",
            service="horoscopo, loterias, recetas, juegos, feriados",
            feature="lifestyle, viajes, historias, entrevista",
        ),
        articles=word_set("el la los las un una al del su sus"),
        prepositions=word_set("a al ante con contra de del en entre para por sin sobre tras"),
        verb_ending="ó|aron|eron|rán?|rían?|aban?|ndo",
    ),
    "fr": LanguageRow(
        abbreviations=word_set("Mgr Pr Me env bd"),
        connectives=word_set(
            """ainsi alors aussi ce ceci cela celle celles celui cependant ces cet cette ceux donc
            elle elles enfin ensuite et il ils leur leurs mais néanmoins or pourtant puis sa ses son
            toutefois"""
        ),
        personal=word_set("je j me moi mon ma mes nous notre nos tu vous votre vos découvrez"),
        askers=word_set("combien comment pourquoi quel quelle quels quelles qui voici"),
        speech=word_set("dit déclaré déclare selon affirmé affirme indiqué indique annoncé"),
        replies=word_set("nie nié dément démenti conteste excuses excusé"),
        name_links=word_set("de du des la le d l"),
        furniture="Lire la suite|(?:Article r|R)éservé aux abonnés",
        desks=desk_names(
            business="economie, entreprises, bourse, argent",
            culture="culture, cinema, musique, livres",
            science="sciences, technologies, high tech",
            sport="sport, sports",
            world="monde, international",
            opinion="idees, opinions, tribune, editorial, chronique",
            analysis="analyse, decryptage",
            live="en direct, direct",
            service="horoscope, recettes, jeux, guides d achat",
            feature="voyages, portrait, entretien",
        ),
        articles=word_set("le la les l un une au aux du des son sa ses"),
        prepositions=word_set("à après au aux avec contre d dans de des du en par pour sans sur"),
        verb_ending="aient|èrent|eront|era",
    ),
    "pt": LanguageRow(
        abbreviations=word_set("Dra Prof Profa Eng Exmo Exma Sto Sta"),
        connectives=word_set(
            """ainda ali além ambas ambos aqui assim contudo e ela elas ele eles entretanto então
            essa essas esse esses esta estas este estes isso isto mas outra outras outro outros
            porém seu seus sua suas também"""
        ),
        personal=word_set(
            "eu me meu minha nós nosso nossa nossos nossas você vocês veja saiba confira entenda"
        ),
        askers=word_set("como entenda onde quais qual quanto quem saiba veja"),
        speech=word_set("disse diz disseram segundo afirmou afirma informou declarou explicou"),
        replies=word_set("nega negou negaram desmente desmentiu desculpas"),
        name_links=word_set("de da das do dos"),
        furniture="Leia mais|Ler mais|Continue lendo|Exclusivo para assinantes",
        bare_teasers=True,
        desks=desk_names(
            business="economia, mercado, negocios, empresas",
            culture="cultura, entretenimento, cinema, musica",
            science="ciencia, tecnologia",
            sport="esporte, esportes, desporto, futebol",
            world="mundo, internacional",
            opinion="opiniao, colunas, editorial",
            analysis="analise",
            live="ao vivo, em direto",
            service="horoscopo, loterias, receitas",
            feature="viagem, turismo, entrevista",
        ),
        articles=word_set("o a os as um uma ao aos à do da dos das no na nos nas pelo pela"),
        prepositions=word_set(
            "ao aos após à com contra da das de do dos em na nas no nos para pela pelo por sem"
        ),
        verb_ending="ou|aram|eram|iram|rão|rá|avam?|ndo",
    ),
}

# The English summarizer was fitted with these, and needs no library to be loaded for them.
ENGLISH_WORDS = {
    "function_words": """a about according after against all also amid among an and any are as at be
    because been before being between both but by can could did do does during for from had has have
    he her here him his how i if in including into is it its just may me more most mr mrs ms my no
    not now of off on one only or other our out over s said say says she should since so some such t
    than that the their them then there these they this those through to told under until up was we
    were what when where which while who whose why will with would you your""",
    "numbers": "two three four five six seven eight nine ten eleven twelve",
}
