name: Deploy

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  address:
    runs-on: ubuntu-24.04
    permissions:
      pages: read
    outputs:
      url: ${{ steps.pages.outputs.base_url }}
    steps:
      - id: pages
        uses: actions/configure-pages@v6

  # The site that is deployed is the one that was tested.
  test:
    needs: address
    uses: ./.github/workflows/test.yml
    with:
      url: ${{ needs.address.outputs.url }}

  deploy:
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
