"""What the menu says of the game that Play would start."""

from dataclasses import dataclass

from game.activity.road import pitch
from game.ai import rank_depth, search_name
from game.coach.wording import counted
from game.core.player import YOU, Player
from game.core.rank import RANKS, Standing
from game.players.lineup import players_typed
from game.players.roster import ROSTER
from game.players.tables import HARDS_TABLE, RoadTable, follows_rank, seated, table_at, table_of
from game.storage.documents import Choices


@dataclass(frozen=True)
class Prospect:
    choices: Choices
    standing: Standing

    @property
    def players(self) -> tuple[Player, ...]:
        return seated(self.choices.rules, players_typed(self.choices.lineup), self.standing.rank)

    @property
    def rivals(self) -> list[Player]:
        return [player for player in self.players if player != YOU]

    @property
    def table(self) -> RoadTable | None:
        return table_of(self.choices.rules, self.players)

    @property
    def follows_rank(self) -> bool:
        return follows_rank(players_typed(self.choices.lineup))

    @property
    def heading(self) -> str:
        *first, last = (player.name for player in self.rivals)
        names = f"{', '.join(first)} and {last}" if first else last
        return f"The {self.table.name}: {names}" if self.table else names

    @property
    def pitch(self) -> str:
        rules = self.choices.rules
        if self.table:
            return pitch(self.table, rules)
        if not self.choices.level:
            return "Your own line-up."
        rank = min((player.rank for player in self.rivals if player.rank), default=self.standing.rank)
        ahead = counted(rank_depth(rank, rules), "move")
        return ROSTER[self.choices.level].pitch.format(search=search_name(rules), ahead=ahead)

    @property
    def stakes(self) -> str:
        """Says what the game can do to the player's rank."""
        earned = self.standing.earned
        if not self.follows_rank:
            return f"Your rank, {earned}, moves only against Tricky."
        if self.standing.pinned:
            return f"A visit: your rank stays {earned}. Click {earned} to go back."
        if not self.table:
            return f"Your rank is {earned} of {RANKS[-1]}. It follows your results."
        following = HARDS_TABLE if earned == RANKS[-1] else table_at(earned + 1)
        return f"Your rank is {earned}. After this comes the {following.name}."
