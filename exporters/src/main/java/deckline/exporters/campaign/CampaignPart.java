package deckline.exporters.campaign;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.campaign.Route;
import deckline.content.cart.Cart;
import deckline.content.picture.Picture;
import deckline.engine.symbols.SymbolTable;
import deckline.exporters.cart.CartPart;
import deckline.exporters.picture.PictureBytes;
import deckline.linker.Data;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives lib/campaign.lsp the graph and its pages, and lib/story.lsp their pictures. */
@AutoService(CartPart.class)
public final class CampaignPart implements CartPart {
    @Override
    public String subject() {
        return "story";
    }

    @Override
    public Map<String, Data> data(Project project, Cart cart, SymbolTable symbols) {
        Optional<CampaignBytes> packed = Route.of(project, cart)
                .filter(route -> CampaignBytes.areRead(symbols))
                .map(route -> new CampaignBytes(route, symbols));
        return Map.of(
                "*campaign*",
                Data.of(packed.map(CampaignBytes::bytes).orElse(new byte[0])),
                "*story-pictures*",
                Data.of(packed.map(CampaignBytes::pictures).orElse(List.of()).stream()
                        .map(id -> Data.of(PictureBytes.of(project.get(Picture.class, id))))
                        .toList()));
    }
}
