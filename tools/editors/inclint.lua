-- Starts inclint's language server in Neovim 0.7 or later.
local client
vim.api.nvim_create_autocmd("FileType", {
  pattern = { "c", "cpp", "cuda", "objc", "objcpp" },
  callback = function(event)
    local config = { name = "inclint", cmd = { "inclint", "--lsp" }, root_dir = vim.fn.getcwd() }
    if vim.lsp.start then
      vim.lsp.start(config)
    else
      client = client or vim.lsp.start_client(config)
      vim.lsp.buf_attach_client(event.buf, client)
    end
  end,
})
