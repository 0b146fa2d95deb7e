package deckline.exporters.cart;

import deckline.engine.container.Container;
import deckline.engine.symbols.SymbolTable;
import deckline.linker.Data;
import java.util.Map;

/**
 * A cart, exactly as it is exported, and what the linker knows about it.
 *
 * @param data what each part packed, by the part's subject
 */
public record BuiltCart(String id, byte[] bytes, SymbolTable symbols, Map<String, Data> data) {
    public String fileName() {
        return id + ".kn86";
    }

    public Container container() {
        return Container.read(fileName(), bytes);
    }
}
