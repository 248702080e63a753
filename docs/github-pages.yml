# A night on GitHub's machines, published to GitHub Pages. Save it as
# .github/workflows/night.yml in your copy of nightdesk.
name: Night

on:
  schedule:
    - cron: "17 5 * * *" # UTC
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: night

jobs:
  night:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: write # For the draft release that holds the archive.
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
          cache: pip
      - run: pip install .
      - name: Keep the models
        uses: actions/cache@v4
        with:
          path: ~/.cache/nightdesk
          key: models-${{ hashFiles('pyproject.toml') }}

      # A cache would be dropped after seven idle days. A draft release stays, and is not public.
      - name: Fetch the archive
        id: fetch
        env:
          GH_TOKEN: ${{ github.token }}
          KEY: ${{ secrets.ARCHIVE_KEY }}
        run: |
          test -n "$KEY" || { echo "Add the secret ARCHIVE_KEY: any long password."; exit 1; }
          releases=$(gh release list --limit 1000 --json tagName --jq '.[].tagName')
          if ! grep -qx archive <<<"$releases"; then
            gh release create archive --draft --title archive --notes "nightdesk's archive"
          fi
          last=$(gh release view archive --json assets \
            --jq '.assets[] | select(.state == "uploaded") | .name' | sort | tail -n 1)
          if [ -n "$last" ]; then
            gh release download archive --pattern "$last" --output - |
              gpg --batch --quiet --decrypt --passphrase-fd 3 3<<<"$KEY" | tar -x
          fi

      # The log of a public repository is public, so mail addresses are taken out of it.
      - name: Run the night
        env:
          CONFIG: ${{ secrets.NIGHTDESK_TOML }}
          NIGHTDESK_MAIL_PASSWORD: ${{ secrets.NIGHTDESK_MAIL_PASSWORD }}
        run: |
          test -n "$CONFIG" || { echo "Add the secret NIGHTDESK_TOML: your configuration."; exit 1; }
          printf '%s\n' "$CONFIG" >nightdesk.toml
          nightdesk run 2>&1 | sed -u -E 's/[^ <]+@[^ >,:]+/(address)/g'

      # Also after a failed night, so that what it fetched is kept. The old file goes last.
      - name: Keep the archive
        if: ${{ !cancelled() && steps.fetch.outcome == 'success' }}
        env:
          GH_TOKEN: ${{ github.token }}
          KEY: ${{ secrets.ARCHIVE_KEY }}
        run: |
          name=$(date -u +%Y%m%d%H%M%S%N).tar.gpg
          mkdir -p .nightdesk
          tar -c .nightdesk | gpg --batch --symmetric --passphrase-fd 3 --output "$name" 3<<<"$KEY"
          gh release upload archive "$name"
          for old in $(gh release view archive --json assets --jq '.assets[].name'); do
            [ "$old" = "$name" ] || gh release delete-asset archive "$old" --yes
          done

      - run: rm -f output/README.md
      - uses: actions/upload-pages-artifact@v3
        with:
          path: output

  publish:
    needs: night
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
