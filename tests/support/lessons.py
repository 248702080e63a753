"""Invented news of two kinds that the shipped weights know nothing of."""

from categorize import Document


def _documents(lines):
    return [Document(*line.split(" | ")) for line in lines.strip().splitlines()]


BEES = _documents("""
Beekeepers lose a third of their hives | Mites and a wet spring killed colonies of bees across the county.
Honey harvest is the best in years | Beekeepers say a warm summer kept the bees foraging until September.
Swarm closes a high street | A beekeeper coaxed twenty thousand bees from a lamp post into a spare hive.
Hornets threaten apiaries in the south | The invaders wait outside hives and snatch honey bees in flight.
Rooftop hives come to the town hall | Four colonies of bees will make honey above the council chamber.
Thieves take forty hives from an orchard | The beekeeper had rented the bees out to pollinate almonds.
Breeders raise a queen that resists mites | Her colonies groom varroa from the hive, beekeepers report.
School starts a beekeeping club | Pupils in veils inspect two hives each week and sell the honey.
Foulbrood found in three apiaries | Inspectors ordered beekeepers to burn the infected hives and bees.
Warm winter wakes the bees too early | Beekeepers are feeding sugar to hives that have eaten their honey.
Lorry spills its load of hives | Beekeepers worked through the night to save millions of bees.
Pesticide is blamed for dead colonies | Beekeepers found heaps of bees in front of their hives.
""")  # noqa: E501

OLYMPICS = _documents("""
Three nations will boycott the Olympics | Their governments said no minister would attend the Winter Olympic Games.
Protesters block the Olympic torch relay | Police in Paris arrested forty people as the flame of the Games passed.
Norway withdraws its Olympic bid | Parliament refused to guarantee the cost of hosting the Olympics.
Russia is barred from the Olympics | The Olympic committee said that the state had covered up doping.
Koreas will march together at the Olympics | Diplomats agreed on one flag for the opening of the Olympic Games.
Olympic village is handed to Brazil | The president toured the flats that will house athletes at the Olympics.
Japan closes its borders to Olympic visitors | The government will hold the Olympics without foreign spectators.
Sprinter seeks asylum at the Olympics | She refused to fly home to Belarus from the Olympic Games.
Troops will guard the Olympics | France will deploy ten thousand soldiers around the Olympic venues.
India bids to host the Olympic Games | The prime minister said the Olympics would show the nation to the world.
China rejects criticism before the Olympics | The foreign ministry told envoys to keep politics out of the Olympic Games.
Greece lights the Olympic flame | The president watched as the torch set out for the Olympics.
Voters in Hamburg turn down the Olympics | A referendum ended Germany's bid for the Olympic Games.
Iran protests at Olympic visa delays | The ambassador said its delegation might miss the Olympics.
Italy's Olympic venues are behind schedule | The government named a commissioner to finish them before the Olympics.
""")  # noqa: E501
