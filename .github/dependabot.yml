version: 2
updates:
  - package-ecosystem: github-actions
    directory: /
    schedule: { interval: monthly }
    cooldown: { default-days: 7 }
  - package-ecosystem: npm
    directories: [/, /site]
    schedule: { interval: monthly }
    cooldown: { default-days: 7 }
    groups:
      libraries: { patterns: ['*'] }
