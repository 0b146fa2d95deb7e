package deckline.studio.window.help;

import deckline.editors.kit.look.Controls;
import java.net.URL;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** Lays out a page of the manual with ordinary controls, which spares the studio a web engine. */
final class MarkdownView {
    private static final double PICTURE_WIDTH = 720;

    private final Function<String, Optional<URL>> files;
    private final Consumer<String> follow;

    MarkdownView(Function<String, Optional<URL>> files, Consumer<String> follow) {
        this.files = files;
        this.follow = follow;
    }

    VBox render(String markdown) {
        Parser parser =
                Parser.builder().extensions(List.of(TablesExtension.create())).build();
        return Controls.styled(blocks(parser.parse(markdown)), "manual");
    }

    private VBox blocks(Node parent) {
        VBox box = new VBox(10);
        children(parent).forEach(block -> box.getChildren().add(block(block)));
        return box;
    }

    private Region block(Node block) {
        if (block instanceof Heading heading) {
            TextFlow title = Controls.styled(flow(block), "level-" + heading.getLevel());
            title.setId(anchor(heading));
            return title;
        } else if (block instanceof FencedCodeBlock code) {
            return listing(code.getLiteral());
        } else if (block instanceof IndentedCodeBlock code) {
            return listing(code.getLiteral());
        } else if (block instanceof ListBlock) {
            return list(block);
        } else if (block instanceof TableBlock) {
            return table(block);
        }
        return block instanceof BlockQuote ? blocks(block) : flow(block);
    }

    /** The name by which a link reaches a heading, made as GitHub makes it. */
    private static String anchor(Heading heading) {
        String words = TextContentRenderer.builder().build().render(heading);
        return words.strip().toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
    }

    private static Region listing(String code) {
        return Controls.paragraph(code.stripTrailing(), "mono", "listing");
    }

    private Region list(Node list) {
        VBox box = new VBox(4);
        for (Node item : children(list)) {
            Label mark =
                    new Label(list instanceof OrderedList ? box.getChildren().size() + 1 + "." : "•");
            mark.setMinWidth(24);
            box.getChildren().add(new HBox(mark, blocks(item)));
        }
        return box;
    }

    private Region table(Node table) {
        GridPane grid = new GridPane();
        List<Node> rows = children(table).stream()
                .flatMap(part -> children(part).stream())
                .toList();
        for (int row = 0; row < rows.size(); row++) {
            for (Node cell : children(rows.get(row))) {
                TextFlow text =
                        Controls.styled(flow(cell), ((TableCell) cell).isHeader() ? "table-head" : "table-entry");
                text.setMinWidth(90);
                grid.addRow(row, text);
            }
        }
        return grid;
    }

    private TextFlow flow(Node parent) {
        TextFlow flow = new TextFlow();
        flow.setLineSpacing(3);
        children(parent).forEach(child -> inline(child, "plain", flow));
        return flow;
    }

    private void inline(Node node, String style, TextFlow flow) {
        if (node instanceof org.commonmark.node.Text text) {
            flow.getChildren().add(Controls.styled(new Text(text.getLiteral()), style));
        } else if (node instanceof Code code) {
            flow.getChildren().add(Controls.styled(new Text(code.getLiteral()), "mono", "code"));
        } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
            flow.getChildren().add(new Text(" "));
        } else if (node instanceof org.commonmark.node.Image image) {
            files.apply(image.getDestination())
                    .ifPresent(url -> flow.getChildren().add(picture(url)));
        } else if (node instanceof Link link) {
            Hyperlink button = new Hyperlink("", flow(link));
            button.setOnAction(event -> follow.accept(link.getDestination()));
            flow.getChildren().add(button);
        } else {
            String inner = node instanceof StrongEmphasis ? "strong" : node instanceof Emphasis ? "emphasis" : style;
            children(node).forEach(child -> inline(child, inner, flow));
        }
    }

    private static ImageView picture(URL url) {
        Image image = new Image(url.toExternalForm());
        ImageView view = new ImageView(image);
        view.setPreserveRatio(true);
        view.setFitWidth(Math.min(PICTURE_WIDTH, image.getWidth()));
        return view;
    }

    private static List<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }
}
