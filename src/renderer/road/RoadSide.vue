<template>
  <span hidden />
</template>
