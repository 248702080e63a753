# A night on GitHub's machines, published to GitHub Pages. Save it as
# .github/workflows/night.yml in your copy of nightdesk, beside your nightdesk.toml.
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
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
          cache: pip
      - run: pip install .
      - name: Keep the models
        uses: actions/cache@v4
        with:
          path: ~/.cache/nightdesk
          key: models-${{ hashFiles('pyproject.toml', 'nightdesk.toml') }}

      # Pull requests can read a repository's caches, so the archive is encrypted.
      - name: Fetch the archive
        uses: actions/cache/restore@v4
        with:
          path: archive.tar.gpg
          key: archive-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: archive-
      - name: Unpack the archive
        id: unpack
        shell: bash
        env:
          KEY: ${{ secrets.ARCHIVE_KEY }}
        run: |
          test -n "$KEY" || { echo "Add the secret ARCHIVE_KEY: any long password."; exit 1; }
          if [ -f archive.tar.gpg ]; then
            gpg --batch --decrypt --passphrase-fd 3 archive.tar.gpg 3<<<"$KEY" | tar -x
          else
            echo "::warning::No archive was found, so this night starts a new one."
          fi

      - name: Run the night
        env:
          NIGHTDESK_MAIL_PASSWORD: ${{ secrets.NIGHTDESK_MAIL_PASSWORD }}
        run: nightdesk run

      # Also after a failed night, so that what it fetched is kept.
      - name: Pack the archive
        id: pack
        if: ${{ !cancelled() && steps.unpack.outcome == 'success' }}
        shell: bash
        env:
          KEY: ${{ secrets.ARCHIVE_KEY }}
        run: >
          tar -c .nightdesk |
          gpg --batch --yes --symmetric --passphrase-fd 3 --output archive.tar.gpg 3<<<"$KEY"
      - name: Keep the archive
        if: ${{ !cancelled() && steps.pack.outcome == 'success' }}
        uses: actions/cache/save@v4
        with:
          path: archive.tar.gpg
          key: archive-${{ github.run_id }}-${{ github.run_attempt }}

      - run: rm -rf output/.nightdesk-* output/README.md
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
