package deckline.games.takezo.editor;

import deckline.games.takezo.match.Match;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.match.Move;
import deckline.games.takezo.match.Overlays;
import deckline.games.takezo.match.Piece;
import deckline.games.takezo.match.Position;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the cart's own functions make of a scenario's opening position. Threats and supply are mapped for a subject:
 * the first unit that is selected, or else the operator's first.
 *
 * @param supplied the cells where the subject would be in supply, or a friend of its is
 * @param cut the cells of units that are out of supply
 * @param moves those of the selected units, or else of all the operator's
 */
record Reading(
        Map<Square, Figures> figures,
        Set<Square> supplied,
        Set<Square> cut,
        Set<Square> inPattern,
        List<Bond> bonds,
        List<Option> moves) {

    /** @param mapsSupply whether to find the supplied cells, which takes a match for each */
    record Question(Setup setup, List<Item> units, boolean mapsSupply) {}

    /** @param influence the operator's, less the opponent's */
    record Figures(int threat, int band, int influence) {}

    /** Two units with a synergy. It is active if it works as they stand, and otherwise they could still pair. */
    record Bond(Piece one, Piece other, String synergy, boolean active) {}

    /** A cell that a unit can move to, or an enemy that it can strike. */
    record Option(Side side, Square cell, boolean strike) {}

    static Reading of(Matches matches, Question question) {
        return matches.with(question.setup(), 0, match -> of(match, question));
    }

    private static Reading of(Match match, Question question) {
        Scenario scenario = question.setup().scenario();
        Position start = match.position();
        Overlays overlays = match.overlays();
        List<Piece> pieces = Stream.of(Side.values())
                .flatMap(side -> start.pieces(side).stream())
                .toList();
        List<Piece> chosen = pieces.stream()
                .filter(piece -> question.units().stream()
                        .anyMatch(item -> item.cell(scenario).equals(piece.at())))
                .toList();
        List<Piece> movers = chosen.isEmpty() ? start.pieces(Side.OPERATOR) : chosen;
        Optional<Piece> subject = movers.stream().findFirst();
        Map<Square, Figures> figures = new HashMap<>();
        for (Square cell : Area.boardOf(scenario).cells()) {
            int threat = pieces.stream()
                    .filter(piece -> piece.at().equals(cell))
                    .findFirst()
                    .or(() -> subject.filter(piece -> !scenario.blocked().contains(cell)))
                    .map(piece -> overlays.threat(piece, cell))
                    .orElse(0);
            figures.put(cell, new Figures(threat, overlays.band(threat), overlays.influence(cell)));
        }
        Set<Square> cut =
                cells(pieces, piece -> overlays.unsupplied(piece.side()).contains(piece.number()));
        Set<Square> inPattern = cells(pieces, overlays::inPattern);
        List<Bond> bonds = bonds(pieces, overlays);
        List<Option> moves = options(movers, start, overlays);

        // Last, since it sets the match up anew.
        Set<Square> supplied = new HashSet<>();
        subject.filter(piece -> question.mapsSupply()).ifPresent(piece -> {
            Set<Square> friends = cells(pieces, other -> other.side() == piece.side());
            Area.boardOf(scenario).cells().stream()
                    .filter(cell -> friends.contains(cell)
                            ? !cut.contains(cell)
                            : isSupplied(match, question.setup(), piece, cell))
                    .forEach(supplied::add);
        });
        return new Reading(figures, supplied, cut, inPattern, bonds, moves);
    }

    private static Set<Square> cells(List<Piece> pieces, Predicate<Piece> test) {
        return pieces.stream().filter(test).map(Piece::at).collect(Collectors.toSet());
    }

    private static List<Bond> bonds(List<Piece> pieces, Overlays overlays) {
        List<Bond> bonds = new ArrayList<>();
        for (Piece one : pieces) {
            for (Piece other : pieces) {
                if (one.side() == other.side() && one.number() < other.number()) {
                    boolean active = one.partner() == other.number()
                            && overlays.synergy(one).isPresent();
                    overlays.synergyOf(one, other)
                            .ifPresent(synergy -> bonds.add(new Bond(one, other, synergy, active)));
                }
            }
        }
        return bonds;
    }

    private static List<Option> options(List<Piece> movers, Position start, Overlays overlays) {
        Set<Option> options = new LinkedHashSet<>();
        for (Piece piece : movers) {
            for (Move move : overlays.moves(piece)) {
                if (move.kind() == Move.Kind.STEP) {
                    options.add(new Option(piece.side(), move.to(), false));
                } else if (move.kind() == Move.Kind.STRIKE) {
                    options.add(new Option(
                            piece.side(),
                            start.piece(move.target()).orElseThrow().at(),
                            true));
                }
            }
        }
        return List.copyOf(options);
    }

    /** Stands the unit on a cell, changing places with whatever is there, and asks the rules. */
    private static boolean isSupplied(Match match, Setup setup, Piece piece, Square there) {
        Scenario tried = setup.scenario()
                .moved(cell -> cell.equals(piece.at()) ? there : cell.equals(there) ? piece.at() : cell);
        return !match.setUp(setup.tuning(), tried, 0)
                .overlays()
                .unsupplied(piece.side())
                .contains(piece.number());
    }
}
