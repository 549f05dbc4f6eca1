"""How the cast greet the player, from what they remember."""

from game.coach.chatter import lines_for, voice_of
from game.core.match import Match
from game.storage.rivals import Rivalry, Rivals
from game.storage.store import Store


def greet(store: Store, match: Match) -> dict[int, str]:
    """Returns the greetings by seat, and stores them, so that none opens the next game too."""
    speakers = [seat for seat, player in enumerate(match.players) if voice_of(player)]
    if match.has_begun or match.is_over or not speakers:
        return {}
    greetings = {}
    told: set[str] = set()  # so that two rivals do not recall the same thing
    with store.editing(Rivals) as rivals:
        for seat in speakers:
            player = match.players[seat]
            rivalry = rivals.of(player.name)
            topics = _topics(rivalry) if len(match.human_seats) == 1 else []
            memories = voice_of(player)["memories"]
            choices = [(topic, memories[topic].format(**vars(rivalry))) for topic in topics if topic not in told]
            choices += [("", line) for line in lines_for(player, "hello", match.seed)]
            topic, rivalry.greeting = next(choice for choice in choices if choice[1] != rivalry.greeting)
            told.add(topic)
            greetings[seat] = rivalry.greeting
    return greetings


def _topics(rivalry: Rivalry) -> list[str]:
    """Lists what a rival can truly bring up, the freshest first."""
    topics = [rivalry.ending] if rivalry.ending else []
    if rivalry.wins > rivalry.losses:
        topics.append("behind")
    elif rivalry.wins < rivalry.losses:
        topics.append("ahead")
    elif rivalry.wins:
        topics.append("level")
    return topics
