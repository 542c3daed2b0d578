extends:
  - recommended-strict
rules:
  # Nobody has chosen a license for the project, and the games belong to their authors.
  info-license: "off"
  info-license-strict: "off"
