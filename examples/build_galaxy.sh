#!/bin/sh
# Builds a galaxy for a dozen players. Copy this file, change what you like, and run the copy in the folder
# where the world should go:
#
#     sh my_galaxy.sh          shows the world, and asks before writing it
#     sh my_galaxy.sh --yes    writes it without asking
#
# A setting that you delete takes its default. docs/galaxy-reference.md gives the range of each.

# The size in sectors, from 10 to 255 each way. Any seed but 0 gives the same world every time.
export HorizSize=36 VertSize=18
export RandomSeed=0

# Hazards, as a percent of all sectors; and the percent of those that are black holes and not supernovas.
export PctOth=6 PctBH=60

# The percent of sectors with a star, and with several. LowStarPct and PctOth share 100 between them.
export LowStarPct=80 HiStarPct=20

# The percent of sectors with a planet, and with five or more. Planets need a star.
export LowPlPct=60 HiPlPct=12

# Sizes. The largest planet must be smaller than the smallest star.
export MinStar=6 MaxStar=9
export MinPlan=1 MaxPlan=5 HomeSize=3

# Fairness. If no fair world is found, the message names the one to loosen.
export MinPlSpc=5        # sectors between any two homes
export MinPlAdj=4        # sectors with planets, of the eight around each home
export MaxReach=4        # how many sectors away a planet still counts as in reach
export MinUnclaimed=60   # planets that each home must have in reach
export MaxSpread=12      # planets by which the best home may beat the worst

# Player slots, counting the deity; minutes of play a day; seconds in a unit of game time; opening money.
export NumPlay=13 ConTime=90 SecItu=1800 StartingCash=6000

# The seven races, and their homes.
export Race1Name="Amber League"  Race1Planet=Resin
export Race2Name=Human           Race2Planet=Terra
export Race3Name=Ossuri          Race3Planet=Marrow
export Race4Name="Tide Clans"    Race4Planet=Neap
export Race5Name=Vey             Race5Planet=Lantern
export Race6Name=Halcyon         Race6Planet=Stillwater
export Race7Name="The Remainder" Race7Planet=Modulo

# Who won the last game: nobody, one name, or several.
export LastWinner="Amber League, Tide Clans and The Remainder"

export WorldFile=imp.world

exec satrap galaxy --verbose "$@"
