"""The French that the reader knows, without accents or hyphens, and with elisions written out.

Each line is some English, and after `=` the French for it. The longest phrase is taken. English
that `english.PLAIN` knows can make a text sure, so give it only to French that means nothing else.
"""

_NUMBERS = """zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze
    quinze seize"""
NUMBERS = {word: number for number, word in enumerate(_NUMBERS.split())}
NUMBERS |= {"vingt": 20, "trente": 30}
RANKS = {"as": 1, "frime": 1, "valet": 11, "vallet": 11, "dame": 12, "reine": 12, "roi": 13}
RANKS |= {"ace": 1, "jack": 11, "queen": 12, "king": 13}
SUITS = {"pique": "spades", "pic": "spades", "coeur": "hearts", "ceur": "hearts"}
SUITS |= {"carreau": "diamonds", "careau": "diamonds", "trefle": "clubs", "treffle": "clubs"}
SETS = {"paire": "pair of", "brelan": "three", "carre": "four"}
ELISIONS = {"j": "je", "l": "le", "d": "de", "c": "ce", "n": "ne", "m": "me", "s": "se", "t": "tu"}
ELISIONS |= {"qu": "que", "jusqu": "jusque"}
# English words that are said in French too, and so do not show which language a text is in.
BORROWED = """go crib cribbage cut flush nobs nob run straight skunk muggins kitty pegging starter
    pone dealer pass pts pt x"""
# French words that are English ones too.
ALIKE = """as on me or son ton ace jack queen king six zero point points total score double
    sequence par part met pose figure non tire pretend chum plus"""

_PHRASES = """
I = je
I have = je ai, jai, j ai, je ai en main, moi je ai
I had = je avais, javais, j avais, je ai eu, jai eu, je avais en main
I got = je ai recu, jai recu, je ai pogne, jai pogne, je ai ramasse
I hold = je tiens
I have left = il me reste, me reste, il me restait
I count = je compte, je ai compte, jai compte
I am = je suis, chu
I was = je etais
me = moi, moe, me
you = tu, toi, toe, vous
you have = tu as, vous avez, tas
you had = tu avais, vous aviez
do you have = as tu, avez vous
do I have = ai je, je ai tu, est ce que je ai
he = il
him = lui
he has = il a, y a, lui a
he had = il avait, y avait, il a eu
she = elle
she has = elle a
she had = elle avait, elle a eu
they = ils, elles, eux
they have = ils ont, elles ont
we = on, nous
we have = on a, nous avons
there is = il y a, ya
has = ont
had = avait, avaient
my = mon, ma, mes
his = son, sa, ses
their = leur, leurs
your = ton, ta, tes, votre, vos
our = notre, nos
opponent = adversaire, le adversaire, mon adversaire, le autre joueur
my wife = ma femme, mon epouse, ma conjointe
my husband = mon mari, mon epoux, mon conjoint
my girlfriend = ma blonde
my boyfriend = mon chum
my friend = mon ami, mon amie, mon voisin, ma voisine
partner = partenaire
dad = pere, papa
mom = mere, maman
son = fils
daughter = fille
brother = frere, beau frere
sister = soeur, belle soeur
grandpa = grand pere, grand papa
grandma = grand mere, grand maman
computer = ordinateur, ordi
player = joueur, joueuse
players = joueurs, joueuses
dealer = donneur, donneuse, brasseur, brasseuse, le donneur
pone = non donneur, non donneuse, le non donneur

the = le, la, les
the ace = las, l as
of ace = das
some = des
of the = du
of = de
and = et, pis
then = puis, ensuite, et puis, et ensuite, apres ca, suivi de
after = apres
with = avec
without = sans
for = pour
for the = pour le
in = dans, en
on = sur
to the = au, aux
to = jusque a
or = ou
but = mais
so = donc, alors, fait que, faque
if = si
not = pas, non
never = jamais
almost = presque
only = seulement, juste
that = que, ce, cette, cet
it = ca, cela
is = est, sont, ce est, cest, est ce, ce est tu
was = etait, etaient, ce etait
all = tous, toutes, tout, toute
another = un autre, une autre, encore un, encore une
other = autre, autres
same = meme
first = premier, premiere
second = deuxieme
third = troisieme
yesterday = hier
now = maintenant
when = quand
who = qui
why = pourquoi
how = comment
what = quoi, que est ce que, quel, quelle
which card = quelle carte
does = est ce que
should I = dois je, devrais je, je devrais, je dois
how many = combien, combien de
how many points is = combien vaut, combien font, combien fait, combien valent
how many points is = combien de points pour, combien de points font, combien de points vaut
how many points is = combien de points fait, combien de points dans, combien de points avec
need = besoin de, manque
please = svp, se il vous plait, merci, bonjour

card = carte
cards = cartes
face card = figure, bonhomme
hand = main
my hand = ma main
in my hand = dans ma main, dans la main, dans mon jeu
hold = en main
crib = cribe, cribble, chien
in the crib = dans le crib
to the crib = au crib
my crib = mon crib, ma crib, mon cribe, mon chien, crib a moi, a moi le crib, ce est mon crib
my crib = le crib est a moi, cest mon crib
their crib = son crib, sa crib, leur crib, son cribe, son chien, ce est son crib, cest son crib
their crib = crib adverse, crib de le adversaire, crib a lui, crib a elle, a lui le crib
their crib = le crib est a le adversaire, crib a le adversaire
their crib = a elle le crib, le crib est a lui, le crib est a elle
my deal = ma donne, ma brasse, ce est ma donne, ce est ma brasse, ce est moi qui donne
my deal = ce est moi qui brasse, je brasse, a moi la donne, je donne, a moi de donner
my deal = a moi de brasser, ce est a moi de donner, ce est a moi de brasser
their deal = sa donne, sa brasse, ce est sa donne, ce est sa brasse, ce est lui qui donne
their deal = ce est elle qui donne, ce est lui qui brasse, ce est elle qui brasse
their deal = lui qui a brasse, elle qui a brasse, lui qui a donne, elle qui a donne
my deal = moi qui ai brasse, moi qui a brasse, moi qui ai donne, moi qui a donne
their crib with my = crib de ma, crib de mon
deals = donne, brasse
scores = pointage, score, le pointage est de, le pointage est, le score est de, le score est
hole = trou
holes = trous
game = partie
times = fois
deck = paquet
ahead = mene, en avance
behind = en retard, tire de le arriere

cut = coupe, coupee, retourne, retournee, tourne, tournee, vire, viree, carte de coupe
cut = carte de depart, carte retournee, carte coupee, carte viree, carte tournee
top card = carte du dessus, carte sur le paquet
on the cut = a la coupe, sur la coupe, en coupe
as the cut = comme coupe, comme carte de depart, comme carte de coupe
kept = garde, gardees, conserve
keep = garder
threw = ecart, ecarte, jete, jette, defausse
throw = ecarter, jeter, defausser
got = recu, pogne
played = joue, pose, mis, met, mets, depose, jouent, joues, posees, jouees
replied = repond, reponds, repondu, replique
added = ajoute
led = entame, entame avec, entame de, entame par, entame du, ouvre avec, ouvert avec
led = commence avec, commence par, part avec, pars avec, parti avec
play = jouer, poser, mettre
lead = entamer
lead holding = entamer avec
play holding = jouer avec
my lead = a moi de entamer, mon entame
my turn = a moi de jouer, mon tour
in the play = au jeu, pendant le jeu
go = passe
says go = dit go, dis go, dit passe
cannot play = peut pas jouer, peux pas jouer, peut plus jouer, peux plus jouer, pouvait pas jouer
cannot play = pouvais pas jouer, pouvait plus jouer, pouvais plus jouer
says = dit, dis, annonce, pretend
thinks = pense, crois, croit
one for the go = un pour le go, un point pour le go, 1 point pour le go
last card = derniere carte, un pour la derniere carte, 1 pour la derniere carte
last card = un pour la derniere, 1 pour la derniere
new count = nouvelle serie, nouveau compte, on recommence, on repart a zero
count = total, compte, total de, compter
the count is = le total est a, le total est de, le compte est a, le compte est de
the count was = le total etait a, le total etait de, le compte etait a, le compte etait de
at = on est a, on etait a, rendu a, rendus a, on est rendu a, on est rendus a, on etait rendus a
makes = fait, font
worth = vaut, valent, ca vaut, ca fait, ca donne
pegged = marque

points = point, points
pair = paire
pairs = paires
three of a kind = brelan
four of a kind = carre
run = suite, sequence
runs = suites, sequences
double = double
flush = couleur, floche
no flush = pas de couleur, sans couleur, pas de flush, sans flush, aucune couleur
no five-card flush = pas de couleur de cinq cartes, pas de couleur de 5 cartes
no six-card flush = pas de couleur de six cartes, pas de couleur de 6 cartes
four-card flush = couleur de quatre cartes, couleur de 4 cartes, couleur a quatre cartes
four-card flush = couleur a 4 cartes
five-card flush = couleur de cinq cartes, couleur de 5 cartes, couleur a cinq cartes
five-card flush = couleur a 5 cartes
six-card flush = couleur de six cartes, couleur de 6 cartes
seven-card = sept cartes, 7 cartes
suit = sorte
same suit = meme couleur, de la meme couleur, de meme couleur, de la meme sorte, de meme sorte
same suit as the = de la meme sorte que le, meme sorte que le, de la meme sorte que la
same suit as the cut = de la sorte de la coupe
nobs = le nobs, un pour le nobs, 1 pour le nobs
no nobs = pas de nobs, sans nobs, sans le nobs, pas le nobs
the right jack = le bon valet
two for his heels = deux pour le valet retourne, 2 pour le valet retourne
"""
PHRASES = {
    tuple(phrase.split()): line.partition(" = ")[0]
    for line in _PHRASES.splitlines()
    for phrase in line.partition(" = ")[2].split(", ")
    if phrase
}
# What the engine writes, and the French that reads back as it. The longest phrase is taken.
WRITTEN = {
    "cut": "coupe",
    "crib": "crib",
    "hand": "main",
    "nobs": "nobs",
    "go": "go",
    "flush": "couleur",
    "four-card flush": "couleur de 4 cartes",
    "five-card flush": "couleur de 5 cartes",
    "six-card flush": "couleur de 6 cartes",
    "no": "pas de",
    "face card": "figure",
    "my crib": "mon crib",
    "their crib": "son crib",
    "scores": "pointage",
    "hold": "en main",
    "played": "joué",
    "threw": "écart",
    "count": "total",
    "then": "puis",
    "last card": "dernière carte",
    "players": "joueurs",
    "seven-card": "sept cartes",
    "for": "pour",
    "points": "points",
    "a pair": "une paire",
    "the pair": "la paire",
    "a run": "une suite",
    "the run": "la suite",
    "of": "de",
    "Me": "Moi",
    "You": "Vous",
    "He": "Lui",
    "She": "Elle",
    "They": "Eux",
    "Opponent": "Adversaire",
    "Dealer": "Donneur",
    "Pone": "Non-donneur",
    "Player": "Joueur",
}
