-- ddasr in Neovim 0.12 or newer, with `ddasr` on PATH.
vim.lsp.config("ddasr", {
  cmd = { "ddasr", "serve" },
  filetypes = { "java", "python" },
  root_markers = { "pyproject.toml", "pom.xml", "build.gradle", ".git" },
  on_attach = function(client, buffer)
    -- CTRL-X CTRL-O lists completions, CTRL-Y accepts one; `gra` lists code actions; K hovers.
    vim.lsp.completion.enable(true, client.id, buffer)
    vim.bo[buffer].omnifunc = "v:lua.vim.lsp.omnifunc"
    vim.bo[buffer].completeopt = "menuone,noinsert,popup"
    vim.lsp.inline_completion.enable(true, { bufnr = buffer })
    -- Enter under a comment should start a blank line, which is where ghost text appears.
    vim.bo[buffer].formatoptions = vim.bo[buffer].formatoptions:gsub("[ro]", "")
  end,
})
vim.lsp.enable("ddasr")

-- Tab accepts ghost text, or else moves to the next tab stop.
vim.keymap.set({ "i", "s" }, "<Tab>", function()
  if vim.lsp.inline_completion.get() then
    return ""
  end
  return vim.snippet.active({ direction = 1 }) and "<Cmd>lua vim.snippet.jump(1)<CR>" or "<Tab>"
end, { expr = true })
